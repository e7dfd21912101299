import type { ReactElement } from "react";
import { clinic } from "#app/catalog/clinic.ts";
import { ContactPanel } from "#app/site/contact-panel.tsx";
import { askAbout } from "#app/site/contact-urls.ts";
import { Page } from "#app/site/page.tsx";
import { Band } from "#app/ui/layout.ts";
import { PointList } from "#app/ui/lists.tsx";
import { PageHeading } from "#app/ui/page-heading.tsx";
import { SectionHeading } from "#app/ui/section-heading.tsx";
import { styled } from "#app/ui/styled.ts";
import { Subheading, Text } from "#app/ui/text.ts";
import { EFFECTIVE_DATE, POLICY, SUMMARY } from "./policy.ts";

const Clause = styled("section", {
  base: {
    display: "grid",
    gridTemplateColumns: { base: "minmax(0, 1fr)", md: "minmax(0, 1fr) minmax(0, 2fr)" },
    columnGap: "column",
    rowGap: 4,
    pt: 6,
    borderTop: "rule",
    borderColor: "line",
    "& > p": { gridColumn: "-2", maxWidth: "measure", color: "soft" },
    "& > h2": { md: { gridRow: "1 / span 2" } },
  },
});

export function PrivacyPage(): ReactElement {
  return (
    <Page>
      <PageHeading
        eyebrow={`Effective ${EFFECTIVE_DATE}`}
        title="Privacy"
        intro={`This website gives visitors no cookies, shows no ads and runs no outside trackers. Here is the little that ${clinic.name} does receive through it, and what happens next.`}
      />
      <Band ground="deep" className="dark">
        <SectionHeading title="The short version" />
        <PointList points={SUMMARY} />
      </Band>
      <Band as="div">
        {POLICY.map(({ title, paragraphs }) => (
          <Clause key={title}>
            <Subheading>{title}</Subheading>
            {paragraphs.map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
          </Clause>
        ))}
        <ContactPanel message={askAbout("my privacy")} subject="A privacy request">
          <Subheading>See, correct or delete your details</Subheading>
          <Text>
            Call or text {clinic.phone}, or write to {clinic.email}, and tell us what you would like
            done.
          </Text>
        </ContactPanel>
      </Band>
    </Page>
  );
}
