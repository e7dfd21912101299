import type { Env } from "#app/http/worker-context.ts";
import { readLeadSettings } from "./lead-settings.server.ts";
import { STILL_HELD, UNNOTICED } from "./outbox/queues.server.ts";
import { OVERDUE_MINUTES } from "./schedule.ts";

/** Why the clinic might be missing leads, if it might. Anyone can read this, so it names no one. */
export async function findHealthProblem(env: Env): Promise<string | undefined> {
  const [setting] = readLeadSettings(env).problems;
  if (setting) return setting;
  try {
    const overdue = await env.DB.prepare(
      `SELECT 1 FROM leads INDEXED BY leads_unnoticed WHERE ${UNNOTICED} AND created_at <= ?1
       UNION ALL
       SELECT 1 FROM bursts
       WHERE coalesce(alerted_at, delivered_at) IS NULL AND ${STILL_HELD} AND created_at <= ?1
       LIMIT 1`,
    )
      .bind(Date.now() - OVERDUE_MINUTES * 60_000)
      .first();
    return overdue
      ? `A lead has been undelivered for ${OVERDUE_MINUTES} minutes or more.`
      : undefined;
  } catch {
    return "The leads database cannot be read.";
  }
}
