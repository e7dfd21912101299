import { z } from "zod";
import type { NotedLead } from "../lead-table.ts";
import { eventSchema, type Lead, type LeadEvent, leadSchema, type Status } from "../lead.ts";
import { type Database, type Sql, sql } from "./sql.ts";

export const PAGE_SIZE = 20;

/** Counting stops here, so that a full table costs no more to show than a small one. */
export const MOST_COUNTED = 100;

export function cappedCount(count: number): string {
  return count < MOST_COUNTED ? String(count) : `${MOST_COUNTED - 1}+`;
}

export const MOST_EVENTS = 200;

/** Beyond every id and every `inbox_order`. */
export const TOP = Number.MAX_SAFE_INTEGER;

// Each is worded as its index is, or SQLite would not use the index.
export const HELD = sql`burst_id IS NOT NULL AND status = 'new'`;
const NOT_HELD = sql`(burst_id IS NULL OR status <> 'new')`;

export interface Page {
  leads: Lead[];
  /** The `before` of the next page, if there is one. */
  next: number | undefined;
}

/** `select` lists leads from the highest `cursor` down. */
export async function readPage(
  db: Database,
  select: Sql,
  cursor: "id" | "inbox_order",
): Promise<Page> {
  const [rows] = await db(sql`${select} LIMIT ${PAGE_SIZE + 1}`);
  const leads = z.array(leadSchema).parse(rows);
  return {
    leads: leads.slice(0, PAGE_SIZE),
    next: leads.length > PAGE_SIZE ? leads[PAGE_SIZE - 1]?.[cursor] : undefined,
  };
}

export function listLeads(db: Database, status: Status, before = TOP): Promise<Page> {
  const select = sql`
    SELECT * FROM leads INDEXED BY leads_in_inbox
    WHERE status = ${status} AND ${NOT_HELD} AND inbox_order < ${before}
    ORDER BY inbox_order DESC`;
  return readPage(db, select, "inbox_order");
}

/** The leads that an FTS5 query matches, newest first. */
export function matching(query: string, before = TOP): Sql {
  return sql`
    SELECT leads.* FROM lead_search JOIN leads ON leads.id = lead_search.rowid
    WHERE lead_search MATCH ${query} AND lead_search.rowid < CAST(${before} AS INTEGER)
    ORDER BY lead_search.rowid DESC`;
}

export function searchLeads(db: Database, query: string, before?: number): Promise<Page> {
  return readPage(db, matching(query, before), "id");
}

export async function countNew(db: Database): Promise<number> {
  const [rows = []] = await db(
    sql`SELECT 1 FROM leads INDEXED BY leads_in_inbox
        WHERE status = 'new' AND ${NOT_HELD} LIMIT ${MOST_COUNTED}`,
  );
  return rows.length;
}

export interface LeadRecord {
  lead: Lead;
  /** Newest first. */
  events: LeadEvent[];
}

export async function readLead(db: Database, id: number): Promise<LeadRecord | undefined> {
  const [leads, events] = await db(
    sql`SELECT * FROM leads WHERE id = ${id}`,
    sql`SELECT * FROM lead_events WHERE lead_id = ${id} ORDER BY id DESC LIMIT ${MOST_EVENTS}`,
  );
  const [lead] = z.array(leadSchema).parse(leads);
  return lead && { lead, events: z.array(eventSchema).parse(events) };
}

export interface ExportFilter {
  status?: Status;
  /** An FTS5 query. */
  query?: string;
  /** The id of a burst, for the leads that it still holds. */
  burst?: number;
  before?: number;
  limit?: number;
}

/** Leads with their notes, newest first. */
export async function exportLeads(db: Database, filter: ExportFilter): Promise<NotedLead[]> {
  const { status, query, burst, before = TOP, limit = -1 } = filter;
  const [rows] = await db(sql`
    SELECT *, (
      SELECT coalesce(group_concat(author || ': ' || value, ' | '), '') FROM lead_events
      WHERE lead_id = leads.id AND lead_events.kind = 'note'
    ) AS notes
    FROM leads WHERE id < ${before}
    ${status ? sql`AND status = ${status} AND ${NOT_HELD}` : sql``}
    ${query ? sql`AND id IN (SELECT rowid FROM lead_search WHERE lead_search MATCH ${query})` : sql``}
    ${burst === undefined ? sql`` : sql`AND burst_id = ${burst} AND ${HELD}`}
    ORDER BY id DESC LIMIT ${limit}`);
  return z.array(leadSchema.extend({ notes: z.string() })).parse(rows);
}
