import type { LeadEvent, Status } from "../lead.ts";
import { HELD } from "./read-leads.ts";
import { type Database, type Sql, sql } from "./sql.ts";

/** Who makes a change, and when. */
export interface Stamp {
  author: string;
  time: number;
}

/** The same note from the same person within this time is a double tap. */
const DOUBLE_TAP_MS = 60_000;

/** Changes the leads that `where` picks, records it on each, and gives how many there were. */
async function change(
  db: Database,
  { author, time }: Stamp,
  where: Sql,
  { kind, value }: Pick<LeadEvent, "kind" | "value">,
  set: Sql,
): Promise<number> {
  const [, changed = []] = await db(
    sql`INSERT INTO lead_events (lead_id, created_at, author, kind, value)
        SELECT id, ${time}, ${author}, ${kind}, ${value} FROM leads WHERE ${where}`,
    sql`UPDATE leads SET ${set}, seen_at = coalesce(seen_at, ${time}) WHERE ${where} RETURNING id`,
  );
  return changed.length;
}

/** Any status but spam also releases a held lead: staff have judged it to be real. */
function setStatusWhere(db: Database, stamp: Stamp, where: Sql, to: Status): Promise<number> {
  const repliedAt = to === "contacted" || to === "booked" ? stamp.time : null;
  return change(
    db,
    stamp,
    sql`${where} AND status <> ${to}`,
    { kind: "status", value: to },
    sql`status = ${to}, first_reply_at = coalesce(first_reply_at, ${repliedAt})
        ${to === "spam" ? sql`` : sql`, burst_id = NULL`}`,
  );
}

/** Changes the status only if it is still `from`, so that nobody undoes a change they never saw. */
export async function setStatus(
  db: Database,
  stamp: Stamp,
  id: number,
  { from, to }: { from: Status; to: Status },
): Promise<boolean> {
  return (await setStatusWhere(db, stamp, sql`id = ${id} AND status = ${from}`, to)) > 0;
}

export async function addNote(db: Database, stamp: Stamp, id: number, note: string): Promise<void> {
  const { author, time } = stamp;
  await db(
    sql`INSERT INTO lead_events (lead_id, created_at, author, kind, value)
        SELECT id, ${time}, ${author}, 'note', ${note} FROM leads
        WHERE id = ${id} AND NOT EXISTS (
          SELECT 1 FROM lead_events
          WHERE lead_id = ${id} AND author = ${author} AND lead_events.kind = 'note'
            AND value = ${note} AND lead_events.created_at > ${time - DOUBLE_TAP_MS}
        )`,
    seen(id, time),
  );
}

function seen(id: number, time: number): Sql {
  return sql`UPDATE leads SET seen_at = ${time} WHERE id = ${id} AND seen_at IS NULL`;
}

export async function markSeen(db: Database, id: number, time: number): Promise<void> {
  await db(seen(id, time));
}

export const JUDGEMENTS = ["release", "spam"] as const;

export type Judgement = (typeof JUDGEMENTS)[number];

/** One held lead, or a burst up to the newest lead that staff were shown. */
export type HeldLeads = { lead: number } | { burst: number; through: number };

/** Releases held leads or marks them as spam, and gives how many were still held. */
export function judgeHeld(
  db: Database,
  stamp: Stamp,
  held: HeldLeads,
  judgement: Judgement,
): Promise<number> {
  const where =
    "lead" in held
      ? sql`id = ${held.lead} AND ${HELD}`
      : sql`burst_id = ${held.burst} AND id <= ${held.through} AND ${HELD}`;
  return judgement === "spam"
    ? setStatusWhere(db, stamp, where, "spam")
    : change(db, stamp, where, { kind: "release", value: "" }, sql`burst_id = NULL`);
}
