import { hasSampleMenu } from "#app/catalog/clinic.ts";
import { faqs } from "#app/catalog/faqs.server.ts";
import { products } from "#app/catalog/products.server.ts";
import { compiledSearch } from "#app/catalog/search.server.ts";
import { services } from "#app/catalog/services.server.ts";
import { createSearch } from "./create-search.ts";
import { queryProblem } from "./query.ts";
import type { Refusal, SearchResponse } from "./response.ts";

/** The index is imported as the isolate starts, so that no visitor's request pays for it. */
const site = createSearch(compiledSearch, {
  faqs,
  services,
  products,
  notOffered: compiledSearch.notOffered,
  hidden: compiledSearch.hidden,
  hasSampleMenu,
});

/** Takes a trimmed query. */
export function search(query: string): SearchResponse | Refusal {
  const error = queryProblem(query);
  return error ? { error, ...site.warn(query) } : site.search(query);
}

/** Triage alone, for a text that is sent and not searched. */
export const { warn } = site;
