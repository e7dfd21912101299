import { finderTable } from "#app/catalog/finder.server.ts";
import { knownPages, treatmentNames } from "../known-pages.server.ts";
import { classifySource } from "../sources.ts";

const PAGE_ACTIONS = ["view", "book", "call", "text"] as const;

export interface PageCount {
  action: (typeof PAGE_ACTIONS)[number];
  page: string;
  source: string;
  treatment: string;
}

export interface FinderCount {
  action: "finder";
  concern: string;
  priority: string;
}

export type Count = PageCount | FinderCount;

interface Refusal {
  error: string;
}

/** Every value that comes out is one of the site's own, so nothing that was sent is stored as is. */
export function readBeacon(body: string): Count | Refusal {
  const fields = new URLSearchParams(body);
  return fields.get("action") === "finder" ? readFinderCount(fields) : readPageCount(fields);
}

function readPageCount(fields: URLSearchParams): PageCount | Refusal {
  const action = PAGE_ACTIONS.find((known) => known === fields.get("action"));
  if (!action) return { error: `"action" must be ${PAGE_ACTIONS.join(", ")} or finder.` };

  const page = fields.get("page") ?? "";
  const known = knownPages.get(page);
  if (!known) return { error: `"page" must be the path of a public page.` };

  const treatment = fields.get("treatment") || (known.treatment ?? "");
  if (treatment && !treatmentNames.has(treatment)) {
    return { error: `"treatment" must be empty, or a treatment's slug.` };
  }
  const source = classifySource(fields.get("tag") ?? "", fields.get("referrer") ?? "");
  return { action, page, source, treatment };
}

function readFinderCount(fields: URLSearchParams): FinderCount | Refusal {
  const concern = finderTable.concerns.find(({ id }) => id === fields.get("concern"));
  const priority = finderTable.priorities.find(({ id }) => id === fields.get("priority"));
  return concern && priority
    ? { action: "finder", concern: concern.id, priority: priority.id }
    : { error: `"concern" and "priority" must be answers that the finder offers.` };
}
