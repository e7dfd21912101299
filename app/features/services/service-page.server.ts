import { faqs } from "#app/catalog/faqs.server.ts";
import { menuExtras } from "#app/catalog/menu-extras.server.ts";
import { paths } from "#app/catalog/paths.ts";
import { results } from "#app/catalog/results.server.ts";
import type { ResultPair } from "#app/catalog/schemas/results.ts";
import type { Service } from "#app/catalog/schemas/service.ts";
import type { StaffMember } from "#app/catalog/schemas/team.ts";
import type { ServiceSummary } from "#app/catalog/service-summary.ts";
import { getService, serviceGroups, services, summarize } from "#app/catalog/services.server.ts";
import { team } from "#app/catalog/team.server.ts";
import type { Question } from "#app/site/question-list.tsx";

const QUESTIONS_SHOWN = 5;
const PAIRS_SHOWN = 2;

export interface ServicePageData {
  service: Service;
  group: string | undefined;
  priceNote: string | undefined;
  performers: StaffMember[];
  pairs: ResultPair[];
  questions: Question[];
  moreQuestionsUrl: string;
  related: ServiceSummary[];
}

export function findServicePage(path: string): ServicePageData | undefined {
  const service = services.find((candidate) => candidate.path === path);
  if (!service) return undefined;
  const { slug } = service;

  const ownFaqs = faqs.filter((faq) => faq.service === slug && !faq.isFromPage);
  return {
    service,
    group: serviceGroups.find((group) => group.services.includes(slug))?.title,
    priceNote: menuExtras.note,
    performers: team.filter(({ performs }) => performs.includes(slug)),
    pairs: results.filter((pair) => pair.service === slug).slice(0, PAIRS_SHOWN),
    questions: ownFaqs
      .slice(0, QUESTIONS_SHOWN)
      .map(({ question, answer, sample }) => ({ question, answer, sample })),
    moreQuestionsUrl: `${paths.faq}?topic=${ownFaqs[0]?.topic ?? ""}#answers`,
    related: service.related.map(getService).map(summarize),
  };
}

export interface SummaryGroup {
  title: string;
  description: string;
  services: ServiceSummary[];
}

export function summarizeGroups(): SummaryGroup[] {
  return serviceGroups.map((group) => ({
    ...group,
    services: group.services.map((slug) => summarize(getService(slug))),
  }));
}
