import type { ReactElement } from "react";
import type { ServiceSection } from "#app/catalog/schemas/service-section.ts";
import type { Service } from "#app/catalog/schemas/service.ts";
import { ContactPanel } from "#app/site/contact-panel.tsx";
import { askAbout, askUrl } from "#app/site/contact-urls.ts";
import { ArrowLink } from "#app/ui/arrow-link.ts";
import { Actions, ButtonLink } from "#app/ui/button.ts";
import { Panel, Split, Stack } from "#app/ui/layout.ts";
import { PointList } from "#app/ui/lists.tsx";
import { SectionHeading } from "#app/ui/section-heading.tsx";
import { Areas } from "./areas.tsx";
import { Plans } from "./plans.tsx";
import { Variants } from "./variants.tsx";

interface SectionProps {
  section: ServiceSection;
  service: Service;
}

export function Section({ section, service }: SectionProps): ReactElement {
  const heading = <SectionHeading title={section.title} intro={section.intro} />;
  const stacked = (body: ReactElement): ReactElement => (
    <Stack as="section" space="block">
      {heading}
      {body}
    </Stack>
  );

  switch (section.type) {
    case "options":
      return (
        <Split as="section">
          {heading}
          <PointList points={section.items} layout="rows" />
        </Split>
      );
    case "steps":
      return stacked(<PointList points={section.items} numbered />);
    case "areas":
      return stacked(<Areas groups={section.items} />);
    case "plans":
      return stacked(<Plans plans={section.items} serviceName={service.name} />);
    case "variants":
      return stacked(<Variants variants={section.items} />);
    case "callout":
      return (
        <Panel as="section" tint="sand">
          {heading}
          <Actions>
            <ButtonLink href={section.url}>{section.label}</ButtonLink>
          </Actions>
        </Panel>
      );
    case "waitlist":
      return (
        <ContactPanel
          id="waitlist"
          message={askAbout(service.textTopic)}
          subject={`${service.name} waitlist`}
        >
          {heading}
          <ArrowLink href={askUrl(service.slug)}>Join the waitlist online</ArrowLink>
        </ContactPanel>
      );
    default:
      return section satisfies never;
  }
}
