// E-mail is not private, so these are given only who wrote and whether it is urgent. Even "joined
// the waitlist" would name a treatment.

import { deskLeadPath, deskPaths } from "#app/catalog/paths.ts";
import { absoluteUrl } from "#app/site/meta.ts";
import type { HeldGroup } from "../junk/hold.server.ts";
import type { Contact, LeadKind } from "../lead.ts";
import { plainLine } from "../plain-text.ts";
import type { Mail } from "./mail.server.ts";

type Sender = Contact & { kind: LeadKind };
type StoredSender = Sender & { id: number };

const MAX_LISTED = 20;

const INBOX = absoluteUrl(deskPaths.leads);

const WHY_HELD: Record<HeldGroup["reason"], string> = {
  burst: "Many requests came from one person or network in a short time.",
  honeypot: "A form on the website looks as if a program filled it in.",
};

function headline({ kind, name }: Sender): string {
  return `${kind === "urgent" ? "Urgent request" : "New message"} from ${plainLine(name)}`;
}

function summary(lead: Sender): string {
  return `${headline(lead)}\nPhone: ${plainLine(lead.phone)}\nEmail: ${plainLine(lead.email)}`;
}

function linkedSummary(lead: StoredSender): string {
  return `${summary(lead)}\nOpen it at the desk: ${absoluteUrl(deskLeadPath(lead.id))}`;
}

function list(leads: StoredSender[]): string {
  const listed = leads.toSorted((a, b) => b.id - a.id).slice(0, MAX_LISTED);
  const more = leads.length - listed.length;
  const rest = more > 0 ? [`And ${more} more: ${INBOX}`] : [];
  return [...listed.map(linkedSummary), ...rest].join("\n\n");
}

export function leadAlert(lead: StoredSender): Mail {
  return { subject: headline(lead), text: linkedSummary(lead) };
}

/** For a lead that D1 could not store. */
export function unstoredAlert(lead: Sender, wasForwarded: boolean): Mail {
  const advice = wasForwarded
    ? "The rest of it is in your form's responses."
    : "Keep this e-mail: it is the only record. Please ask them what they need.";
  return {
    subject: headline(lead),
    text: `${summary(lead)}\n\nThe website could not save this, so it is not at the desk. ${advice}`,
  };
}

export function reminderAlert(leads: [StoredSender, ...StoredSender[]]): Mail {
  const what = leads.length === 1 ? headline(leads[0]) : `${leads.length} urgent requests`;
  return {
    subject: `Reminder: ${what}`,
    text: `Still unopened at the desk. This is the only reminder.\n\n${list(leads)}`,
  };
}

export function backlogAlert(leads: StoredSender[]): Mail {
  const what =
    leads.length === 1 ? "An earlier request is" : `${leads.length} earlier requests are`;
  return {
    subject: `${what} waiting`,
    text: `The website could not tell you of these when they came.\n\n${list(leads)}`,
  };
}

export function heldAlert({ reason }: HeldGroup): Mail {
  return {
    subject: "Possible junk is held for you to check",
    text: `${WHY_HELD[reason]} Such requests are held together, with no alert for each. Please check that no real person is among them: ${INBOX}`,
  };
}

export const TEST_ALERT: Mail = {
  subject: "Test from the website",
  text: `This is a test, sent from the desk. New requests will arrive in the same way, and wait at ${INBOX}`,
};
