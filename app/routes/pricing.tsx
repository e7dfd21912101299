import type { ReactElement } from "react";
import { pages } from "#app/catalog/pages.server.ts";
import { offerCatalog } from "#app/features/pricing/offer-catalog.ts";
import { PricingPage } from "#app/features/pricing/pricing-page.tsx";
import { loadPricing, type PricingData } from "#app/features/pricing/pricing.server.ts";
import { pageMeta, type WithPage } from "#app/site/meta.ts";
import { READING_PAGE } from "#app/site/page-scripts.tsx";
import type { Route } from "./+types/pricing";

export const handle = READING_PAGE;

export function loader(): WithPage<PricingData> {
  return { page: pages.pricing, ...loadPricing() };
}

export const meta: Route.MetaFunction = ({ loaderData }) => [
  ...pageMeta(loaderData.page),
  ...offerCatalog(loaderData),
];

export default function Pricing({ loaderData }: Route.ComponentProps): ReactElement {
  return <PricingPage {...loaderData} />;
}
