import type { ReactElement } from "react";
import { paths } from "#app/catalog/paths.ts";
import { BookLink } from "#app/site/contact-links.tsx";
import { Invitation } from "#app/site/invitation.tsx";
import { Page } from "#app/site/page.tsx";
import { ServiceCard } from "#app/site/service-card.tsx";
import { ButtonLink } from "#app/ui/button.ts";
import { Band, Grid } from "#app/ui/layout.ts";
import { Chips } from "#app/ui/lists.tsx";
import { PageHeading } from "#app/ui/page-heading.tsx";
import { SectionHeading } from "#app/ui/section-heading.tsx";
import { styled } from "#app/ui/styled.ts";
import { ComparisonTable } from "./comparison-table.tsx";
import type { SummaryGroup } from "./service-page.server.ts";

const Group = styled("section", {
  base: {
    display: "grid",
    gap: 8,
    "& > header": {
      display: "flex",
      flexWrap: "wrap",
      alignItems: "baseline",
      justifyContent: "space-between",
      gap: 2,
      pt: 6,
      borderTop: "rule",
      borderColor: "line",
      "& p": { color: "soft" },
    },
  },
});

export function AllServicesPage({ groups }: { groups: SummaryGroup[] }): ReactElement {
  const services = groups.flatMap((group) => group.services);
  return (
    <Page>
      <PageHeading
        eyebrow={`${services.length} ways we can help`}
        title="All Services"
        intro="Each page tells you what the treatment is, what the visit is like, what the evidence says and who should wait."
      >
        <Chips aria-label="On this page">
          {groups.map(({ title }, i) => (
            <li key={title}>
              <a href={`#group-${i + 1}`}>{title}</a>
            </li>
          ))}
          <li>
            <a href="#compare">Compare them all</a>
          </li>
          <li>
            <a href={paths.pricing}>All prices</a>
          </li>
        </Chips>
      </PageHeading>
      <Band as="div" joined spacious>
        {groups.map((group, i) => (
          <Group key={group.title} id={`group-${i + 1}`}>
            <header>
              <h2>{group.title}</h2>
              <p>{group.description}</p>
            </header>
            <Grid>
              {group.services.map((service) => (
                <ServiceCard
                  key={service.id}
                  id={service.id}
                  service={service}
                  wide={group.services.length === 1}
                  priority={service === services[0]}
                />
              ))}
            </Grid>
          </Group>
        ))}
      </Band>
      <Band ground="linen" id="compare">
        <SectionHeading
          eyebrow="Side by side"
          title="Time, downtime and staying power"
          intro="These are typical ranges, not promises. Yours depend on the area treated and on you. A dash means that we have no figure to give."
        />
        <ComparisonTable services={services} />
      </Band>
      <Invitation
        title="You do not have to choose alone"
        text="Tell us what you would like to change, and we will talk through what may help and what will not."
      >
        <BookLink>Schedule Free Consultation</BookLink>
        <ButtonLink look="outline" href={paths.finder}>
          Try the Treatment Finder
        </ButtonLink>
      </Invitation>
    </Page>
  );
}
