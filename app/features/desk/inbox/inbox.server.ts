import { type Status, statusSchema } from "../lead.ts";
import { queryNumber } from "../request.server.ts";
import { type Burst, listBursts } from "../store/bursts.ts";
import { countNew, listLeads, type Page, searchLeads } from "../store/read-leads.ts";
import { MAX_SEARCH_LENGTH, wordsQuery } from "../store/search-query.ts";
import type { Database } from "../store/sql.ts";

/** Older ones take their place as these are judged. */
const MOST_BURSTS = 5;

const NO_LEADS: Page = { leads: [], next: undefined };

export interface Inbox extends Page {
  /** Undefined during a search, which covers every status. */
  status: Status | undefined;
  search: string;
  isSearchTooShort: boolean;
  newCount: number;
  bursts: Burst[];
  hasMoreBursts: boolean;
}

export async function loadInbox(db: Database, url: URL): Promise<Inbox> {
  const search = (url.searchParams.get("q") ?? "").trim().slice(0, MAX_SEARCH_LENGTH);
  const query = wordsQuery(search);
  const status = search
    ? undefined
    : statusSchema.catch("new").parse(url.searchParams.get("status"));
  const before = queryNumber(url, "before");

  const [page, newCount, bursts] = await Promise.all([
    status ? listLeads(db, status, before) : query ? searchLeads(db, query, before) : NO_LEADS,
    countNew(db),
    status === "new" && before === undefined ? listBursts(db, MOST_BURSTS + 1) : [],
  ]);
  return {
    ...page,
    status,
    search,
    isSearchTooShort: !status && !query,
    newCount,
    bursts: bursts.slice(0, MOST_BURSTS),
    hasMoreBursts: bursts.length > MOST_BURSTS,
  };
}
