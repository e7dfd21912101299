import type { D1Database } from "@cloudflare/workers-types";
import { BURST_WINDOW_MS, GROUP_OPEN_MS, REFUSED_QUOTA } from "../schedule.ts";
import type { Sender } from "./sender.ts";

export interface HeldGroup {
  id: number;
  reason: "burst" | "honeypot";
}

/** Enough for a request, a corrected number and a few questions. */
const LEADS_PER_PERSON = 5;

/** People are counted, not leads, so that one sender's junk never holds a neighbor's request. */
const PEOPLE_PER_NETWORK = 5;

/** Whether the lead with `id` is one too many for its person or its network. */
export async function isPartOfBurst(
  db: D1Database,
  id: number,
  { email, phone, network }: Sender,
  now: number,
): Promise<boolean> {
  const earlier = "FROM recent_senders WHERE lead_id < ?1 AND created_at > ?2";
  const isBurst = await db
    .prepare(
      `SELECT
         (SELECT count(*) FROM (SELECT 1 ${earlier} AND (email = ?3 OR phone = ?4) LIMIT ?6)) >= ?6
         OR (SELECT min(count(DISTINCT email), count(DISTINCT phone))
             ${earlier} AND network = ?5 AND email <> ?3 AND phone <> ?4) >= ?7
       AS isBurst`,
    )
    .bind(id, now - BURST_WINDOW_MS, email, phone, network, LEADS_PER_PERSON, PEOPLE_PER_NETWORK)
    .first<number>("isBurst");
  return isBurst === 1;
}

const OPEN_GROUP: Record<HeldGroup["reason"], string> = {
  burst: `SELECT bursts.id FROM recent_senders AS own
    JOIN recent_senders AS other
      ON other.email = own.email OR other.phone = own.phone OR other.network = own.network
    CROSS JOIN leads ON leads.id = other.lead_id
    CROSS JOIN bursts ON bursts.id = leads.burst_id
    WHERE own.lead_id = ?1 AND reason = 'burst' AND bursts.created_at > ?2 LIMIT 1`,
  honeypot: "SELECT id FROM bursts WHERE reason = 'honeypot' AND created_at > ?2 LIMIT 1",
};

/**
 * Puts a lead in the open group of its like, or in a new one, and gives the group's id.
 * One transaction, so that leads which arrive together cannot each open a group.
 */
export async function holdLead(
  db: D1Database,
  id: number,
  reason: HeldGroup["reason"],
  now: number,
): Promise<number | undefined> {
  const group = OPEN_GROUP[reason];
  const openSince = now - GROUP_OPEN_MS[reason];
  const [, held] = await db.batch<{ burst_id: number }>([
    db
      .prepare(`INSERT INTO bursts (created_at, reason) SELECT ?3, ?4 WHERE NOT EXISTS (${group})`)
      .bind(id, openSince, now, reason),
    db
      .prepare(
        `UPDATE leads SET burst_id = coalesce((${group}), last_insert_rowid())
         WHERE id = ?1 RETURNING burst_id`,
      )
      .bind(id, openSince),
  ]);
  return held?.results[0]?.burst_id;
}

/** Past the quota, a flood could fill the database. Its senders are still told, and given the phone. */
export async function hasRoomForRefused(db: D1Database, now: number): Promise<boolean> {
  const lastAllowed = await db
    .prepare("SELECT 1 FROM leads WHERE was_refused = 1 AND created_at > ? LIMIT 1 OFFSET ?")
    .bind(now - REFUSED_QUOTA.withinMs, REFUSED_QUOTA.leads - 1)
    .first();
  return lastAllowed === null;
}
