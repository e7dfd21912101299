import type { ReactElement } from "react";
import { data } from "react-router";
import { pages } from "#app/catalog/pages.server.ts";
import { ResultsPage } from "#app/features/results/results-page.tsx";
import { groupResults, type ResultGroup } from "#app/features/results/results.server.ts";
import { pageMeta, type WithPage } from "#app/site/meta.ts";
import { READING_PAGE } from "#app/site/page-scripts.tsx";
import type { Route } from "./+types/results";

export const handle = READING_PAGE;

export function loader(): WithPage<{ groups: ResultGroup[] }> {
  const groups = groupResults();
  if (groups.length === 0) throw data(null, { status: 404 });
  return { page: pages.results, groups };
}

export const meta: Route.MetaFunction = ({ loaderData }) => pageMeta(loaderData.page);

export default function Results({ loaderData }: Route.ComponentProps): ReactElement {
  return <ResultsPage groups={loaderData.groups} />;
}
