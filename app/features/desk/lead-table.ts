import { isHeld, type Lead } from "./lead.ts";
import { printable } from "./printable.ts";

export type NotedLead = Lead & { notes?: string };

export type Columns = Record<
  string,
  (lead: NotedLead, formatTime: TimeFormat) => string | number | null
>;

type TimeFormat = (time: number | null) => string;

/** Released with `npm run leads`: their names and order do not change. */
export const BASIC_COLUMNS: Columns = {
  Id: (lead) => lead.id,
  Received: (lead, formatTime) => formatTime(lead.created_at),
  Name: (lead) => lead.name,
  Email: (lead) => lead.email,
  Phone: (lead) => lead.phone,
  Deadline: (lead) => lead.deadline,
  State: (lead) => (isDelivered(lead) ? "delivered" : "undelivered"),
  Attempts: (lead) => lead.attempts,
  "Last Error": (lead) => lead.last_error,
};

export const ALL_COLUMNS: Columns = {
  ...BASIC_COLUMNS,
  Kind: (lead) => lead.kind,
  Status: (lead) => (isHeld(lead) ? "held" : lead.status),
  "First Reply": (lead, formatTime) => formatTime(lead.first_reply_at),
  Treatment: (lead) => lead.service,
  Message: (lead) => lead.message,
  Notes: (lead) => lead.notes ?? null,
};

/** By either channel. */
export function isDelivered(lead: Lead): boolean {
  return lead.delivered_at !== null || lead.alerted_at !== null;
}

/** Swedish writes dates as 2026-12-25 14:05, which both people and Excel read. */
export function sortableTime(timeZone: string): TimeFormat {
  const format = new Intl.DateTimeFormat("sv", {
    timeZone,
    dateStyle: "short",
    timeStyle: "short",
  });
  return (time) => (time === null ? "" : format.format(time));
}

/** The cells of a spreadsheet or a terminal's table. */
export function toRows(leads: NotedLead[], columns: Columns, timeZone: string): string[][] {
  const formatTime = sortableTime(timeZone);
  return leads.map((lead) =>
    Object.values(columns).map((cell) => printable(String(cell(lead, formatTime) ?? ""))),
  );
}
