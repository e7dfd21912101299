import type { ReactElement, ReactNode } from "react";
import { Page } from "#app/site/page.tsx";
import { Band } from "#app/ui/layout.ts";
import { PageHeading } from "#app/ui/page-heading.tsx";

/** `children` is the form. */
export function ContactPage({ children }: { children?: ReactNode }): ReactElement {
  return (
    <Page>
      <PageHeading eyebrow="Hours and directions" title="Visit Us" intro="Call, text or write." />
      <Band id="ask">{children}</Band>
    </Page>
  );
}
