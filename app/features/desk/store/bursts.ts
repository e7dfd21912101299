import { z } from "zod";
import { leadSchema } from "../lead.ts";
import { HELD, MOST_COUNTED, type Page, readPage, TOP } from "./read-leads.ts";
import { type Database, type Sql, sql } from "./sql.ts";

/** A burst is shown by its newest held lead. `held` counts up to `MOST_COUNTED`. */
const burstSchema = leadSchema.extend({
  burst_id: z.number(),
  held: z.number(),
  reason: z.enum(["burst", "honeypot"]),
});

export type Burst = z.infer<typeof burstSchema>;

/** `ids` makes a table `burst (id)`. */
async function summarize(db: Database, ids: Sql): Promise<Burst[]> {
  const [rows] = await db(sql`
    WITH RECURSIVE burst (id) AS (${ids})
    SELECT newest.*, (
      SELECT count(*) FROM (
        SELECT 1 FROM leads INDEXED BY leads_held WHERE burst_id = burst.id AND ${HELD} LIMIT ${MOST_COUNTED}
      )
    ) AS held, (SELECT reason FROM bursts WHERE bursts.id = burst.id) AS reason
    FROM burst CROSS JOIN leads AS newest
    WHERE newest.id = (SELECT max(id) FROM leads INDEXED BY leads_held WHERE burst_id = burst.id AND ${HELD})
    ORDER BY burst.id DESC`);
  return z.array(burstSchema).parse(rows);
}

/** The newest bursts that still hold a lead. It steps from one to the next through the index. */
export function listBursts(db: Database, limit = -1): Promise<Burst[]> {
  return summarize(
    db,
    sql`SELECT max(burst_id) FROM leads INDEXED BY leads_held WHERE ${HELD}
        UNION ALL
        SELECT (SELECT max(burst_id) FROM leads INDEXED BY leads_held WHERE ${HELD} AND burst_id < burst.id)
        FROM burst WHERE burst.id IS NOT NULL
        LIMIT ${limit}`,
  );
}

export async function readBurst(db: Database, id: number): Promise<Burst | undefined> {
  return (await summarize(db, sql`SELECT ${id}`))[0];
}

export function listHeld(db: Database, burst: number, before = TOP): Promise<Page> {
  const select = sql`
    SELECT * FROM leads INDEXED BY leads_held WHERE burst_id = ${burst} AND ${HELD} AND id < ${before} ORDER BY id DESC`;
  return readPage(db, select, "id");
}
