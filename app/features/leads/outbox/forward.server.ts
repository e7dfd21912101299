import type { LeadForm } from "#app/http/settings.server.ts";
import { isGoogleForm } from "../lead-settings.server.ts";
import { plainLine } from "../plain-text.ts";
import { SEND_TIMEOUT_MS } from "../schedule.ts";
import type { Failure } from "./outbox.server.ts";

export type FormFields = Record<string, string>;

const REFUSAL_PAGE = /closed|log.?in|sign.?in|\bo?auth\b|error|fail|denied|invalid|captcha/i;
const THANKS_PAGE = /thank|success/i;

/** Posts to the form service, and never throws. */
export async function postForm(form: LeadForm, fields: FormFields): Promise<Failure> {
  const body = new URLSearchParams(
    Object.entries(fields).map(([field, value]) => [form.names[field] ?? field, toCell(value)]),
  );
  try {
    const response = await fetch(form.url, {
      method: "POST",
      body,
      // A closed form, or one that wants a sign-in, redirects to a page that answers 200.
      redirect: "manual",
      signal: AbortSignal.timeout(SEND_TIMEOUT_MS),
    });
    await response.body?.cancel();
    return wasRecorded(form.url, response) ? undefined : `The form answered ${response.status}`;
  } catch (error) {
    const timedOut = error instanceof Error && error.name === "TimeoutError";
    return timedOut ? "The form did not answer in time" : "The form could not be reached";
  }
}

/** A doubtful redirect counts as a failure, since a second copy costs less than a lost lead. */
export function wasRecorded(formUrl: string, { ok, status, headers }: Response): boolean {
  if (ok) return true;
  const location = headers.get("Location");
  if (!location || isGoogleForm(formUrl) || REFUSAL_PAGE.test(location)) return false;
  return status === 303 || (status === 302 && THANKS_PAGE.test(location));
}

/** A form service fills a spreadsheet. A phone number keeps its plus, as it can run nothing. */
function toCell(value: string): string {
  const line = plainLine(value);
  const isPhone = /^\+[\d ().-]+((x|ext\.?) ?\d+)?$/i.test(line);
  return /^[=+\-@]/.test(line) && !isPhone ? `'${line}` : line;
}
