import type { SendEmail } from "@cloudflare/workers-types";
import type { LeadAlert } from "#app/http/settings.server.ts";
import { plainLine } from "../plain-text.ts";
import { SEND_TIMEOUT_MS } from "../schedule.ts";
import type { Failure } from "./outbox.server.ts";

export interface Mail {
  subject: string;
  text: string;
}

const MAX_REASON_LENGTH = 200;

/** Sends plain text to the clinic, and never throws. */
export async function sendMail(
  binding: SendEmail,
  { to, from }: LeadAlert,
  { subject, text }: Mail,
): Promise<Failure> {
  // The binding takes no abort signal.
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise<Failure>((resolve) => {
    timer = setTimeout(resolve, SEND_TIMEOUT_MS, "The mail service did not answer in time");
  });
  try {
    const sent = binding.send({ to, from, subject, text });
    return await Promise.race([sent.then(() => undefined), timeout]);
  } catch (error) {
    // Its own words, such as an unverified address, are what staff need to mend the set-up.
    const reason = plainLine(error instanceof Error ? error.message : String(error));
    return `The mail was refused: ${reason.slice(0, MAX_REASON_LENGTH)}`;
  } finally {
    clearTimeout(timer);
  }
}
