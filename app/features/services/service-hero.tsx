import type { ReactElement } from "react";
import type { Service, ServiceFacts } from "#app/catalog/schemas/service.ts";
import { leadingPrice } from "#app/catalog/treatment-price.ts";
import { BookLink, CallLink, TextLink } from "#app/site/contact-links.tsx";
import { askAbout } from "#app/site/contact-urls.ts";
import { SamplePriceTag } from "#app/site/sample-tag.tsx";
import { Actions } from "#app/ui/button.ts";
import { type Fact, FactStrip } from "#app/ui/lists.tsx";
import { Notice } from "#app/ui/notice.tsx";
import { sentenceCase } from "#app/ui/sentence-case.ts";
import { SplitHero } from "#app/ui/split-hero.tsx";
import { Eyebrow, Tagline, Text } from "#app/ui/text.ts";
import { JumpLinks } from "./jump-links.tsx";

const FACT_LABELS: [keyof ServiceFacts, string][] = [
  ["visit", "Visit"],
  ["downtime", "Downtime"],
  ["onset", "First results"],
  ["fullResult", "Full result"],
  ["lasts", "Results last"],
  ["schedule", "How often"],
  ["cost", "Cost"],
];

export function ServiceActions({ service }: { service: Service }): ReactElement {
  return (
    <>
      <BookLink service={service}>
        {service.bookLabel ?? (service.bookingUrl && `Book ${service.name}`)}
      </BookLink>
      <TextLink message={askAbout(service.textTopic)}>Text Us</TextLink>
      <CallLink>Call Us</CallLink>
    </>
  );
}

export function ServiceHero({
  service,
  group,
  hasQuestions,
}: {
  service: Service;
  group?: string;
  hasQuestions: boolean;
}): ReactElement {
  const price = leadingPrice(service.prices);
  const facts: Fact[] = FACT_LABELS.flatMap(([key, label]) => {
    const value = service.facts[key];
    return value ? [{ label, value: sentenceCase(value) }] : [];
  });
  if (price) {
    facts.unshift({
      label: "Price",
      tag: <SamplePriceTag />,
      value: <a href="#prices">{price}</a>,
    });
  }
  return (
    <SplitHero image={service.image}>
      <Eyebrow>{group}</Eyebrow>
      <h1>{service.name}</h1>
      {service.tagline && <Tagline>{service.tagline}</Tagline>}
      {service.comingSoon && (
        <Notice title="Coming Soon!">
          <p>
            This service cannot be booked yet. <a href="#waitlist">Join the waitlist</a>.
          </p>
        </Notice>
      )}
      <Text size="lead">{service.intro}</Text>
      <Actions>
        <ServiceActions service={service} />
      </Actions>
      <JumpLinks place="hero" service={service} hasQuestions={hasQuestions} />
      {facts.length > 0 && <FactStrip facts={facts} />}
    </SplitHero>
  );
}
