import type { ReactElement } from "react";
import { paths } from "#app/catalog/paths.ts";
import { BookLink } from "#app/site/contact-links.tsx";
import { Invitation } from "#app/site/invitation.tsx";
import { Page } from "#app/site/page.tsx";
import { PriceList } from "#app/site/price-list.tsx";
import { SamplePriceTag } from "#app/site/sample-tag.tsx";
import { ArrowLink } from "#app/ui/arrow-link.ts";
import { ButtonLink } from "#app/ui/button.ts";
import { Band, Panel, Split, Stack } from "#app/ui/layout.ts";
import { Chips } from "#app/ui/lists.tsx";
import { PageHeading } from "#app/ui/page-heading.tsx";
import { SectionHeading } from "#app/ui/section-heading.tsx";
import { Text } from "#app/ui/text.ts";
import { Memberships } from "./memberships.tsx";
import { MenuRow } from "./menu-row.tsx";
import type { PricingData } from "./pricing.server.ts";

export function PricingPage({ groups, memberships, note, acnePrices }: PricingData): ReactElement {
  const hasPrices = groups.some(({ items }) => items.some(({ prices }) => prices.length > 0));
  const jumps = [
    ...groups.map(({ title }, i) => ({ title, id: `group-${i + 1}` })),
    ...(memberships.length > 0 ? [{ title: "Memberships", id: "memberships" }] : []),
    { title: "Acne and skincare", id: "at-home" },
  ];
  return (
    <Page>
      <PageHeading
        eyebrow="Before you book"
        title="Treatment Prices"
        intro={
          hasPrices
            ? "Each price is exact. How many units, syringes or sessions you need is agreed at your free consultation."
            : "Ask us for the price of any treatment. Your consultation is free."
        }
      >
        {note && (
          <Text size="small">
            {note} <SamplePriceTag />
          </Text>
        )}
        <Chips aria-label="On this page">
          {jumps.map(({ title, id }) => (
            <li key={id}>
              <a href={`#${id}`}>{title}</a>
            </li>
          ))}
        </Chips>
      </PageHeading>

      <Band as="div" joined>
        {groups.map(({ title, items }, i) => (
          <Stack as="section" space="loose" key={title} id={`group-${i + 1}`}>
            <h2>{title}</h2>
            <ul>
              {items.map((item) => (
                <MenuRow key={item.slug} item={item} />
              ))}
            </ul>
          </Stack>
        ))}
      </Band>

      <Memberships memberships={memberships} />

      <Band ground="linen" id="at-home">
        <Split>
          <SectionHeading
            eyebrow="At home"
            title="Acne packages and skincare"
            intro="A package's price is the cost to start. Skincare has a price guide of its own."
          >
            <div>
              <ArrowLink href={`${paths.acne}#packages`}>What each package holds</ArrowLink>
              <br />
              <ArrowLink href={paths.priceGuide}>Osmosis price guide</ArrowLink>
            </div>
          </SectionHeading>
          <Panel>
            <PriceList prices={acnePrices} />
          </Panel>
        </Split>
      </Band>

      <Invitation
        title="Know your total first"
        text="Tell us what you have in mind and what you would like to spend, and ask for the price of the whole plan."
      >
        <BookLink />
        <ButtonLink look="outline" href={paths.policies}>
          Deposits and Payment
        </ButtonLink>
      </Invitation>
    </Page>
  );
}
