import type { ReactElement } from "react";
import type { Service } from "#app/catalog/schemas/service.ts";
import { NEW_TAB } from "#app/site/contact-links.tsx";
import { Band, Panel, Split, Stack } from "#app/ui/layout.ts";
import { BulletList, PointList } from "#app/ui/lists.tsx";
import { SectionHeading } from "#app/ui/section-heading.tsx";
import { styled } from "#app/ui/styled.ts";
import { Text } from "#app/ui/text.ts";

const Sources = styled("ul", {
  base: {
    pt: 2,
    borderTop: "rule",
    borderColor: "line",
    textStyle: "fine",
    color: "soft",
    "& a": { display: "block", py: "0.4rem" },
  },
});

export function Overview({ service }: { service: Service }): ReactElement | null {
  const { name, about, alsoKnownAs, evidence, sources } = service;
  if (!hasOverview(service)) return null;
  return (
    <Band ground="linen" id="overview">
      <Split>
        <SectionHeading
          eyebrow="What it is"
          title={about?.title ?? `About ${name}`}
          intro={alsoKnownAs.length > 0 && `Also known as ${alsoKnownAs.join(", ")}.`}
        />
        <Stack space="loose">
          {about?.paragraphs.map((paragraph) => (
            <Text key={paragraph} strong>
              {paragraph}
            </Text>
          ))}
          {(evidence !== undefined || sources.length > 0) && (
            <Panel>
              <h3>What the evidence says</h3>
              {evidence && <Text>{evidence}</Text>}
              {sources.length > 0 && (
                <Sources aria-label="Sources">
                  {sources.map(({ title, url }) => (
                    <li key={url}>
                      <a href={url} {...NEW_TAB}>
                        {title}
                      </a>
                    </li>
                  ))}
                </Sources>
              )}
            </Panel>
          )}
        </Stack>
      </Split>
    </Band>
  );
}

export function hasOverview({ about, evidence, sources }: Service): boolean {
  return about !== undefined || evidence !== undefined || sources.length > 0;
}

const BenefitsBand = styled("section", {
  base: {
    display: "grid",
    gridTemplateColumns: { base: "minmax(0, 1fr)", lg: "minmax(0, 7fr) minmax(0, 4fr)" },
    alignItems: "end",
    columnGap: "column",
    rowGap: "block",
    px: "margin",
    pt: "section",
    "&:has(+ .dark)": { pb: "section" },
  },
});

export function Benefits({ service }: { service: Service }): ReactElement | null {
  const { benefits, candidates } = service;
  if (benefits.length + candidates.length === 0) return null;
  return (
    <BenefitsBand>
      <Stack space="block">
        <SectionHeading eyebrow="Benefits" title="Why people choose it" />
        <PointList points={benefits} layout="pairs" />
      </Stack>
      {candidates.length > 0 && (
        <Panel tint="sage">
          <h3>It may suit you if</h3>
          <BulletList items={candidates} marker="tick" />
        </Panel>
      )}
    </BenefitsBand>
  );
}
