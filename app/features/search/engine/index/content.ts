import type { Product } from "#app/catalog/product.ts";
import type { Faq } from "#app/catalog/schemas/faq.ts";
import type { NotOffered } from "#app/catalog/schemas/not-offered.ts";
import type { HiddenService, Service } from "#app/catalog/schemas/service.ts";

export type SearchedFaq = Pick<
  Faq,
  "question" | "answer" | "category" | "keywords" | "service" | "link" | "url" | "sample"
> & {
  /** Needed to build the index, but not to search it. */
  alsoAsked?: string[];
};

export interface SearchContent {
  faqs: SearchedFaq[];
  services: Pick<
    Service,
    | "slug"
    | "name"
    | "alsoKnownAs"
    | "shortDesc"
    | "path"
    | "comingSoon"
    | "warningSigns"
    | "prices"
  >[];
  products: Product[];
  notOffered: NotOffered[];
  hidden: HiddenService[];
  hasSampleMenu: boolean;
}
