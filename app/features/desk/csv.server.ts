import { clinic } from "#app/catalog/clinic.ts";
import { clinicDay } from "#app/catalog/clinic-time.ts";
import { toCsv, toCsvFile, toCsvRows } from "#app/http/csv.ts";
import { ALL_COLUMNS, toRows } from "./lead-table.ts";
import { exportLeads } from "./store/read-leads.ts";
import type { Database } from "./store/sql.ts";

/** Few enough to hold in memory, and enough to stay under D1's limit of queries a request. */
const BATCH_SIZE = 1000;

/** Every lead, newest first. The first batch is read before answering, so a fault is no download. */
export async function leadsCsv(db: Database): Promise<Response> {
  let leads = await exportLeads(db, { limit: BATCH_SIZE });
  const rows = (): string[][] => toRows(leads, ALL_COLUMNS, clinic.timeZone);
  const encoder = new TextEncoder();

  const body = new ReadableStream<Uint8Array>({
    start: (file) =>
      file.enqueue(encoder.encode(toCsvFile(toCsv(Object.keys(ALL_COLUMNS), rows())))),
    async pull(file) {
      const before = leads.at(BATCH_SIZE - 1)?.id;
      leads = before === undefined ? [] : await exportLeads(db, { before, limit: BATCH_SIZE });
      if (leads.length === 0) file.close();
      else file.enqueue(encoder.encode(`${toCsvRows(rows())}\r\n`));
    },
  });
  return new Response(body, {
    headers: {
      "Content-Type": "text/csv; charset=utf-8",
      "Content-Disposition": `attachment; filename="leads-${clinicDay(Date.now())}.csv"`,
    },
  });
}
