import type { D1Database } from "@cloudflare/workers-types";
import type { Sender } from "./junk/sender.ts";
import type { Lead } from "./lead.ts";
import { DUPLICATE_WINDOW_MS } from "./schedule.ts";

export interface StoredLead extends Lead {
  id: number;
}

interface Stored {
  id: number;
  /** False if the same lead was there already. */
  isNew: boolean;
  isHeld: boolean;
}

const SAME_LEAD = `name = ?1 AND email = ?2 AND phone = ?3 AND deadline = ?4 AND message = ?5
  AND service IS ?6 AND created_at > ?7`;

/** Stores a lead unless the same one came within a day. One transaction, so a double tap cannot race it. */
export async function storeLead(
  db: D1Database,
  lead: Lead,
  { sender, wasRefused, now }: { sender: Sender; wasRefused: boolean; now: number },
): Promise<Stored> {
  const { name, email, phone, deadline, message, service, kind } = lead;
  const same = [name, email, phone, deadline, message, service, now - DUPLICATE_WINDOW_MS];
  const leads = "leads INDEXED BY leads_by_email";

  const [, , inserted, , found] = await db.batch<{ id: number; burst_id: number | null }>([
    // A visitor who was refused and tries again must not be stopped by their own held copy.
    db
      .prepare(
        `DELETE FROM ${leads} WHERE ${SAME_LEAD} AND NOT ?8
           AND was_refused = 1 AND burst_id IS NOT NULL AND seen_at IS NULL`,
      )
      .bind(...same, Number(wasRefused)),
    // A corrected number is a new lead. The old one says so, lest staff text a stranger.
    db
      .prepare(
        `INSERT INTO lead_events (lead_id, created_at, author, kind, value)
         SELECT id, ?8, 'The website', 'note', 'Sent again with another number: ' || ?3
         FROM ${leads}
         WHERE name = ?1 AND email = ?2 AND phone <> ?3 AND deadline = ?4 AND message = ?5
           AND service IS ?6 AND created_at > ?7
           AND NOT EXISTS (SELECT 1 FROM ${leads} WHERE ${SAME_LEAD})
         ORDER BY created_at DESC LIMIT 1`,
      )
      .bind(...same, now),
    db
      .prepare(
        `INSERT INTO leads (name, email, phone, deadline, message, service,
                            was_refused, kind, created_at, next_attempt_at, wants_alert)
         SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?8, ?9, ?10, ?10, 1
         WHERE NOT EXISTS (SELECT 1 FROM ${leads} WHERE ${SAME_LEAD})
         RETURNING id`,
      )
      .bind(...same, Number(wasRefused), kind, now),
    db
      .prepare(
        `INSERT OR IGNORE INTO recent_senders (lead_id, created_at, email, phone, network)
         SELECT id, created_at, ?8, ?9, ?10 FROM ${leads} WHERE ${SAME_LEAD}`,
      )
      .bind(...same, sender.email, sender.phone, sender.network),
    db.prepare(`SELECT id, burst_id FROM ${leads} WHERE ${SAME_LEAD}`).bind(...same),
  ]);

  const row = found?.results[0];
  if (!row) throw new Error("The lead was not stored.");
  return { id: row.id, isNew: inserted?.results.length === 1, isHeld: row.burst_id !== null };
}
