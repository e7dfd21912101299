import type { ReactElement } from "react";
import { BookLink } from "#app/site/contact-links.tsx";
import { Invitation } from "#app/site/invitation.tsx";
import { Page } from "#app/site/page.tsx";
import { ResultPairs } from "#app/site/result-pairs.tsx";
import { ArrowLink } from "#app/ui/arrow-link.ts";
import { Band, Split } from "#app/ui/layout.ts";
import { Chips } from "#app/ui/lists.tsx";
import { PageHeading } from "#app/ui/page-heading.tsx";
import { SectionHeading } from "#app/ui/section-heading.tsx";
import type { ResultGroup } from "./results.server.ts";

export function ResultsPage({ groups }: { groups: ResultGroup[] }): ReactElement {
  return (
    <Page>
      <PageHeading
        eyebrow="Results"
        title="Before and After"
        intro="Each pair is one person's result, shared with their consent. It cannot predict yours."
      >
        {groups.length > 1 && (
          <Chips aria-label="On this page">
            {groups.map(({ slug, name }) => (
              <li key={slug}>
                <a href={`#${slug}`}>{name}</a>
              </li>
            ))}
          </Chips>
        )}
      </PageHeading>
      <Band as="div" joined spacious>
        {groups.map(({ slug, name, path, pairs }) => (
          <Split as="section" key={slug} id={slug}>
            <SectionHeading title={name}>
              <ArrowLink href={path}>Benefits and risks of {name}</ArrowLink>
            </SectionHeading>
            <ResultPairs pairs={pairs} />
          </Split>
        ))}
      </Band>
      <Invitation
        joined
        title="Ask what is realistic for you"
        text="Your skin, your features and your history all change the result. That is what a consultation is for."
      >
        <BookLink />
      </Invitation>
    </Page>
  );
}
