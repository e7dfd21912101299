import {
  ALL_COLUMNS,
  type Columns,
  isDelivered,
  type NotedLead,
  sortableTime,
  toRows,
} from "#app/features/desk/lead-table.ts";
import { describeEvent } from "#app/features/desk/lead.ts";
import { printable } from "#app/features/desk/printable.ts";
import type { Burst } from "#app/features/desk/store/bursts.ts";
import { cappedCount, type LeadRecord } from "#app/features/desk/store/read-leads.ts";
import { toCsv, toCsvFile } from "#app/http/csv.ts";

/** Lines up cells that are already printable. */
export function asTable(rows: string[][]): string {
  const widths = rows[0]?.map((_, i) =>
    rows.reduce((widest, row) => Math.max(widest, row[i]?.length ?? 0), 0),
  );
  const lines = rows.map((row) =>
    row
      .map((cell, i) => cell.padEnd(widths?.[i] ?? 0))
      .join("  ")
      .trimEnd(),
  );
  return `${lines.join("\n")}\n`;
}

export function leadsAsCsv(leads: NotedLead[], columns: Columns, timeZone: string): string {
  return toCsvFile(toCsv(Object.keys(columns), toRows(leads, columns, timeZone)));
}

export function leadsAsTable(leads: NotedLead[], columns: Columns, timeZone: string): string {
  if (leads.length === 0) return "There are no leads.\n";
  const table = asTable([Object.keys(columns), ...toRows(leads, columns, timeZone)]);
  const waiting = leads.filter((lead) => !isDelivered(lead)).length;
  return `${table}\n${leads.length} in all, ${waiting} undelivered. Times are in ${timeZone}.\n`;
}

export function describeLead({ lead, events }: LeadRecord, timeZone: string): string {
  const [cells = []] = toRows([lead], ALL_COLUMNS, timeZone);
  const fields = Object.keys(ALL_COLUMNS).flatMap((name, i) =>
    cells[i] ? [[name, cells[i]]] : [],
  );
  const formatTime = sortableTime(timeZone);
  const history = events.toReversed().map((event) => {
    const note = event.kind === "note" ? `: ${event.value}` : "";
    return `${formatTime(event.created_at)}  ${printable(`${event.author} ${describeEvent(event)}${note}`)}\n`;
  });
  return `${asTable(fields)}\n${history.join("")}`;
}

export function burstsAsTable(bursts: Burst[], timeZone: string): string {
  if (bursts.length === 0) return "Nothing is held.\n";
  const formatTime = sortableTime(timeZone);
  return asTable([
    ["Group", "Held", "Reason", "Newest", "Newest Name"],
    ...bursts.map((burst) => [
      String(burst.burst_id),
      cappedCount(burst.held),
      burst.reason,
      formatTime(burst.created_at),
      printable(burst.name),
    ]),
  ]);
}
