import { checkLead, readUrgentLead } from "../lead.ts";
import type { Outcome } from "../outcome.ts";

const TIMEOUT_MS = 20_000;

/**
 * The browser's half of a submission. Mistakes show at once, and a dead or silent connection
 * becomes an outcome: left to throw, it would replace the form with the error page.
 */
export async function sendLead(request: Request, send: () => Promise<Outcome>): Promise<Outcome> {
  const lead = readUrgentLead(await request.clone().formData());
  const errors = checkLead(lead);
  if (Object.keys(errors).length > 0) return { status: "invalid", lead, errors };

  const unavailable: Outcome = { status: "unavailable", lead };
  const timeout = new Promise<Outcome>((resolve) => setTimeout(resolve, TIMEOUT_MS, unavailable));
  return Promise.race([send().catch(() => unavailable), timeout]);
}
