import { acneProgram } from "#app/catalog/acne.server.ts";
import { menuExtras } from "#app/catalog/menu-extras.server.ts";
import type { Service } from "#app/catalog/schemas/service.ts";
import type { MenuExtras, TreatmentPrice } from "#app/catalog/schemas/treatment-prices.ts";
import { getService, serviceGroups } from "#app/catalog/services.server.ts";

export interface MenuItem extends Pick<
  Service,
  "slug" | "name" | "shortDesc" | "path" | "image" | "bookingUrl" | "prices" | "comingSoon"
> {
  /** In words, for a service with no prices. */
  cost: string | undefined;
}

export interface PricingData extends MenuExtras {
  groups: { title: string; items: MenuItem[] }[];
  acnePrices: TreatmentPrice[];
}

export function loadPricing(): PricingData {
  return {
    ...menuExtras,
    groups: serviceGroups.map(({ title, services }) => ({
      title,
      items: services.map(getService).map(toItem),
    })),
    acnePrices: acneProgram.packages.flatMap(({ name, price, basePrice, skincarePrice }) =>
      [
        { name, price },
        { name: `${name}, supplements only`, price: basePrice },
        { name: `${name}, with skincare`, price: skincarePrice },
      ].flatMap((option) => (option.price ? [{ ...option, price: option.price }] : [])),
    ),
  };
}

function toItem(service: Service): MenuItem {
  const { slug, name, shortDesc, path, image, bookingUrl, prices, comingSoon, facts } = service;
  return { slug, name, shortDesc, path, image, bookingUrl, prices, comingSoon, cost: facts.cost };
}
