import { homeContent } from "#app/catalog/home.server.ts";
import type { Image } from "#app/catalog/image.ts";
import { pages } from "#app/catalog/pages.server.ts";
import type { HomeContent } from "#app/catalog/schemas/home.ts";
import type { StaffMember } from "#app/catalog/schemas/team.ts";
import type { ServiceSummary } from "#app/catalog/service-summary.ts";
import { services, summarize } from "#app/catalog/services.server.ts";
import { team } from "#app/catalog/team.server.ts";
import { isRunning } from "./promo-dates.ts";

export interface HomeData extends Pick<HomeContent, "hero" | "philosophy" | "reviews"> {
  offer: HomeContent["promo"];
  team: StaffMember[];
  services: ServiceSummary[];
  images: Record<"hero" | "finder" | "checker", Image>;
}

const { hero, philosophy, reviews, promo } = homeContent;

/** The moments at which the page changes with no deploy. */
export const homeChanges = [promo?.startsAt, promo?.endsAt].filter((time) => time !== undefined);

export function loadHome(now: number): HomeData {
  return {
    hero,
    philosophy,
    reviews,
    team,
    offer: promo && isRunning(promo, now) ? promo : undefined,
    services: services.map(summarize),
    images: { hero: pages.home.image, finder: pages.finder.image, checker: pages.checker.image },
  };
}
