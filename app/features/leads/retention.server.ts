import type { D1Database } from "@cloudflare/workers-types";
import { BURST_WINDOW_MS, KEEP_MS } from "./schedule.ts";

/**
 * Deletes a lead by age in two cases only: staff have finished with it, or it went to the form
 * service and was never taken up at the desk. An alert does not count, as it holds no message.
 * A waitlist request waits for its treatment, however long that takes.
 */
export async function deleteExpired(db: D1Database, now: number): Promise<void> {
  const finished = db.prepare(
    `DELETE FROM leads INDEXED BY leads_finished
     WHERE status IN ('booked', 'closed', 'spam') AND status = ?1
       AND created_at < ?2 AND coalesce(seen_at, 0) < ?2
       AND NOT EXISTS (SELECT 1 FROM lead_events WHERE lead_id = leads.id AND created_at >= ?2)`,
  );
  await db.batch([
    db.prepare("DELETE FROM recent_senders WHERE created_at <= ?").bind(now - BURST_WINDOW_MS),
    db
      .prepare(
        `DELETE FROM leads INDEXED BY leads_only_forwarded
         WHERE seen_at IS NULL AND status = 'new' AND kind <> 'waitlist' AND delivered_at < ?`,
      )
      .bind(now - KEEP_MS.forwarded),
    ...(["booked", "closed", "spam"] as const).map((status) =>
      finished.bind(status, now - KEEP_MS[status]),
    ),
    db.prepare(
      "DELETE FROM bursts WHERE NOT EXISTS (SELECT 1 FROM leads WHERE burst_id = bursts.id)",
    ),
  ]);
}
