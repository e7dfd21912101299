import type { ReactElement } from "react";
import { paths } from "#app/catalog/paths.ts";
import { askAbout } from "#app/site/contact-urls.ts";
import { Invitation } from "#app/site/invitation.tsx";
import { Page } from "#app/site/page.tsx";
import { QuestionList } from "#app/site/question-list.tsx";
import { ResultPairs } from "#app/site/result-pairs.tsx";
import { ServiceCard } from "#app/site/service-card.tsx";
import { ArrowLink } from "#app/ui/arrow-link.ts";
import { Band, Grid, Split } from "#app/ui/layout.ts";
import { SectionHeading } from "#app/ui/section-heading.tsx";
import { Care, Safety, Visit } from "./care-and-safety.tsx";
import { Benefits, Overview } from "./overview.tsx";
import { PricesAndPeople } from "./prices-and-people.tsx";
import { RecommendedProducts } from "./recommended-products.tsx";
import { Section } from "./sections/section.tsx";
import { ServiceActions, ServiceHero } from "./service-hero.tsx";
import type { ServicePageData } from "./service-page.server.ts";
import { ServiceTopBar } from "./service-top-bar.tsx";

/** The one template behind every service. A part that the content leaves empty is left out. */
export function ServicePage(props: ServicePageData): ReactElement {
  const { service, group, pairs, questions, moreQuestionsUrl, related } = props;
  const hasQuestions = questions.length > 0;
  const hasExtras = hasQuestions || service.products.length > 0;
  return (
    <Page
      topBar={<ServiceTopBar service={service} hasQuestions={hasQuestions} />}
      textMessage={askAbout(service.textTopic)}
      service={service}
    >
      <ServiceHero service={service} group={group} hasQuestions={hasQuestions} />
      <PricesAndPeople {...props} />
      <Overview service={service} />
      <Benefits service={service} />
      {service.sections.length > 0 && (
        <Band as="div" spacious>
          {service.sections.map((section) => (
            <Section key={section.title} section={section} service={service} />
          ))}
        </Band>
      )}
      {pairs.length > 0 && (
        <Band id="results">
          <SectionHeading eyebrow="Results" title="Before and after">
            <ArrowLink href={`${paths.results}#${service.slug}`}>See the whole gallery</ArrowLink>
          </SectionHeading>
          <ResultPairs pairs={pairs} />
        </Band>
      )}
      <Visit service={service} />
      <Care service={service} />
      <Safety service={service} />
      {hasExtras && (
        <Band as="div" spacious>
          <RecommendedProducts service={service} />
          {hasQuestions && (
            <Split as="section" id="questions">
              <SectionHeading eyebrow="FAQ" title="Questions people ask">
                <ArrowLink href={moreQuestionsUrl}>All questions about {service.name}</ArrowLink>
              </SectionHeading>
              <QuestionList questions={questions} />
            </Split>
          )}
        </Band>
      )}

      {related.length > 0 && (
        <Band ground="linen" joined={!hasExtras}>
          <SectionHeading title="You might also consider" />
          <Grid oneRow>
            {related.map((other) => (
              <ServiceCard key={other.id} service={other} />
            ))}
          </Grid>
        </Band>
      )}
      <Invitation {...service.closing}>
        <ServiceActions service={service} />
      </Invitation>
    </Page>
  );
}
