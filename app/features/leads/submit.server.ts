import { readText } from "#app/http/body.ts";
import { isWithinLimit } from "#app/http/rate-limit.ts";
import type { WorkerContext } from "#app/http/worker-context.ts";
import { keepLead, keepRefused } from "./keep.server.ts";
import { checkLead, HONEYPOT, type Lead, readUrgentLead } from "./lead.ts";
import type { Outcome } from "./outcome.ts";

const MAX_BODY_BYTES = 16 * 1024;

export const HTTP_STATUS: Record<Outcome["status"], number> = {
  accepted: 200,
  invalid: 400,
  automated: 400,
  tooLarge: 413,
  tooMany: 429,
  unavailable: 503,
};

export const TOO_LARGE: Outcome = { status: "tooLarge", lead: undefined };

/** Undefined if the body is too large. */
export async function readForm(request: Request): Promise<URLSearchParams | undefined> {
  const body = await readText(request, MAX_BODY_BYTES);
  return body === undefined ? undefined : new URLSearchParams(body);
}

export async function submitUrgentForm(request: Request, worker: WorkerContext): Promise<Outcome> {
  const form = await readForm(request);
  return form ? submitLead(readUrgentLead(form), form, request, worker) : TOO_LARGE;
}

/** Takes the lead that was read from `form` past the guards. */
export async function submitLead(
  lead: Lead,
  form: URLSearchParams,
  request: Request,
  worker: WorkerContext,
): Promise<Outcome> {
  const errors = checkLead(lead);
  if (Object.keys(errors).length > 0) return { status: "invalid", lead, errors };
  if (form.get(HONEYPOT)) {
    await keepRefused(lead, request, worker, "honeypot");
    return { status: "automated", lead };
  }
  // Counted after the check, so that mending mistakes never locks a visitor out.
  if (!(await isWithinLimit(worker.env.LEAD_LIMITER, request))) {
    await keepRefused(lead, request, worker, "burst");
    return { status: "tooMany", lead };
  }
  return keepLead(lead, request, worker);
}
