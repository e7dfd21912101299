import { readText } from "#app/http/body.ts";
import { isWithinLimit } from "#app/http/rate-limit.ts";
import type { WorkerContext } from "#app/http/worker-context.ts";
import { keepLead, keepRefused } from "./keep.server.ts";
import { checkLead, HONEYPOT, type Lead, readContactLead, readUrgentLead } from "./lead.ts";
import type { ContactOutcome, Outcome } from "./outcome.ts";
import { topics } from "./topics.server.ts";

const MAX_BODY_BYTES = 16 * 1024;

/** A long letter is refused too, but read, so that its writer gets it back to shorten. */
const MAX_RETURNED_BYTES = 128 * 1024;

export const HTTP_STATUS: Record<ContactOutcome["status"], number> = {
  draft: 200,
  accepted: 200,
  invalid: 400,
  automated: 400,
  tooLarge: 413,
  tooMany: 429,
  unavailable: 503,
};

export async function submitUrgentForm(request: Request, worker: WorkerContext): Promise<Outcome> {
  const body = await readText(request, MAX_BODY_BYTES);
  if (body === undefined) return { status: "tooLarge", lead: undefined };
  const form = new URLSearchParams(body);
  return submitLead(readUrgentLead(form), form, request, worker);
}

/** A message for which `isEmergency` holds is kept as urgent. */
export async function submitContactForm(
  request: Request,
  worker: WorkerContext,
  isEmergency: (message: string) => boolean,
): Promise<ContactOutcome> {
  const body = await readText(request, MAX_RETURNED_BYTES);
  if (body === undefined) return { status: "tooLarge", lead: undefined };
  const form = new URLSearchParams(body);

  // Search posts its question, where a link would put the visitor's words in a URL.
  const question = form.get("question");
  if (question !== null && !form.has("message")) {
    const draft = new URLSearchParams({ kind: "question", message: question });
    return { status: "draft", lead: readContactLead(draft, topics) };
  }

  const lead = readContactLead(form, topics);
  if (new Blob([body]).size > MAX_BODY_BYTES) return { status: "tooLarge", lead };
  return submitLead(
    isEmergency(lead.message) ? { ...lead, kind: "urgent" } : lead,
    form,
    request,
    worker,
  );
}

async function submitLead(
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
