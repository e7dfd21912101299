import { hasSampleMenu } from "#app/catalog/clinic.ts";
import type { TreatmentPrice } from "#app/catalog/schemas/treatment-prices.ts";
import { absoluteUrl } from "./meta.ts";

/** Prices as structured data. Samples give none. */
export function toOffers(prices: TreatmentPrice[], path: string): Record<string, unknown>[] {
  if (hasSampleMenu) return [];
  return prices.map(({ name, price, per, note }) => {
    const amount = { price, priceCurrency: "USD" };
    return {
      "@type": "Offer",
      name,
      description: note,
      url: absoluteUrl(path),
      ...amount,
      priceSpecification: per && { "@type": "UnitPriceSpecification", ...amount, unitText: per },
    };
  });
}
