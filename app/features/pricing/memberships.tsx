import type { ReactElement } from "react";
import type { Membership } from "#app/catalog/schemas/treatment-prices.ts";
import { formatAmount } from "#app/catalog/treatment-price.ts";
import { TextLink } from "#app/site/contact-links.tsx";
import { askAbout } from "#app/site/contact-urls.ts";
import { SamplePriceTag } from "#app/site/sample-tag.tsx";
import { Actions } from "#app/ui/button.ts";
import { Band } from "#app/ui/layout.ts";
import { BulletList } from "#app/ui/lists.tsx";
import { SectionHeading } from "#app/ui/section-heading.tsx";
import { styled } from "#app/ui/styled.ts";
import { Text } from "#app/ui/text.ts";

const Plans = styled("ul", {
  base: {
    display: "grid",
    gridTemplateColumns: "repeat(auto-fit, minmax(min(18rem, 100%), 1fr))",
    columnGap: "column",
    rowGap: 10,
    "& > li": {
      display: "grid",
      gridRow: "span 5",
      gridTemplateRows: "subgrid",
      rowGap: 4,
      pt: 6,
      borderTop: "rule",
      borderColor: "line",
    },
    "& h3 + p": { color: "soft", "& b": { textStyle: "title", color: "accent" } },
  },
});

export function Memberships({ memberships }: { memberships: Membership[] }): ReactElement | null {
  if (memberships.length === 0) return null;
  return (
    <Band ground="deep" className="dark" id="memberships">
      <SectionHeading eyebrow="If you come often" title="Memberships" />
      <Plans>
        {memberships.map(({ name, price, per, includes, terms }) => (
          <li key={name}>
            <h3>
              {name} <SamplePriceTag />
            </h3>
            <p>
              <b>{formatAmount(price)}</b>
              {price > 0 && ` per ${per}`}
            </p>
            <BulletList items={includes} marker="tick" />
            <Text size="small">{terms}</Text>
            <Actions>
              <TextLink size="small" message={askAbout(`the ${name}`)}>
                Ask about {name}
              </TextLink>
            </Actions>
          </li>
        ))}
      </Plans>
    </Band>
  );
}
