import type { MetaDescriptor } from "react-router";
import { paths } from "#app/catalog/paths.ts";
import { PROVIDER } from "#app/site/local-business.ts";
import { structuredData } from "#app/site/meta.ts";
import { toOffers } from "#app/site/offers.ts";
import type { PricingData } from "./pricing.server.ts";

export function offerCatalog({ groups, memberships }: PricingData): MetaDescriptor[] {
  const treatments = groups
    .flatMap(({ items }) => items)
    .flatMap(({ name, prices, path }) =>
      toOffers(prices, path).map((offer) => ({
        ...offer,
        itemOffered: { "@type": "Service", name },
      })),
    );
  const itemListElement = [...treatments, ...toOffers(memberships, paths.pricing)];
  if (itemListElement.length === 0) return [];
  const hasOfferCatalog = { "@type": "OfferCatalog", name: "Treatment prices", itemListElement };
  return [structuredData({ ...PROVIDER, hasOfferCatalog })];
}
