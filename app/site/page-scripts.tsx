import type { ReactElement } from "react";
import { Scripts, useMatches, useRouteError } from "react-router";

/** The `handle` of a route that is only read, and so ships no framework JavaScript. */
export const READING_PAGE = { isReadingPage: true };

/** `enhanceUrl` is the small script that every page gets. */
export function PageScripts({ enhanceUrl }: { enhanceUrl: string }): ReactElement {
  const hasFailed = Boolean(useRouteError());
  const isReadingPage = useMatches().some(({ handle }) => handle === READING_PAGE) && !hasFailed;
  // Under the dev server every page hydrates, because reloading on change needs its script.
  const hydrates = !isReadingPage || import.meta.env.DEV;
  return (
    <>
      <script type="module" src={enhanceUrl} />
      {hydrates && <Scripts />}
    </>
  );
}
