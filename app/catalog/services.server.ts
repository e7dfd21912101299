import listing from "#app/generated/listing.ts";
import services from "#app/generated/services.ts";
import type { Service } from "./schemas/service.ts";
import type { ServiceSummary } from "./service-summary.ts";
import { leadingPrice } from "./treatment-price.ts";

export { services };
export const { groups: serviceGroups, hiddenSlugs } = listing;

/** For a slug that the content build has checked. */
export function getService(slug: string): Service {
  const service = services.find((candidate) => candidate.slug === slug);
  if (!service) throw new Error(`There is no service "${slug}".`);
  return service;
}

export function summarize(service: Service): ServiceSummary {
  const { slug, name, shortDesc, image, path, featured, comingSoon, facts } = service;
  const { visit, downtime, lasts, cost } = facts;
  const summaryFacts = { visit, downtime, lasts, cost };
  return {
    id: slug,
    name,
    shortDesc,
    image,
    link: path,
    featured,
    comingSoon,
    facts: summaryFacts,
    price: leadingPrice(service.prices),
  };
}
