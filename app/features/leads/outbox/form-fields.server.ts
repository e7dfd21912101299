import { clinic } from "#app/catalog/clinic.ts";
import { services } from "#app/catalog/services.server.ts";
import type { HeldGroup } from "../junk/hold.server.ts";
import type { Lead, LeadKind } from "../lead.ts";
import { heldAlert } from "./alerts.server.ts";
import type { FormFields } from "./forward.server.ts";

const CONTACT_METHOD = "Text Message";

const CATEGORIES: Record<LeadKind, string> = {
  urgent: "Urgent - Event/Wedding",
  message: "General Inquiry",
  waitlist: "Waitlist",
  question: "Question from Search",
};

/** A lead that D1 could not store has no id. */
export function leadFields(lead: Lead & { id?: number }): FormFields {
  const { id, kind, name, email, phone } = lead;
  return {
    name,
    email,
    phone,
    contactMethod: CONTACT_METHOD,
    category: kind === "urgent" && lead.message ? "Urgent - Health Concern" : CATEGORIES[kind],
    note: noteFor(lead),
    ...(id !== undefined && { leadId: String(id) }),
  };
}

function noteFor({ kind, deadline, message, service }: Lead): string {
  if (kind === "urgent" && !message) return `Need treatment by: ${deadline}`;
  const treatment = services.find(({ slug }) => slug === service)?.name ?? service;
  return [
    treatment && `${kind === "waitlist" ? "Waitlist for" : "About"}: ${treatment}.`,
    message && `${kind === "question" ? "Question" : "Message"}: ${message}`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function heldFields(group: HeldGroup): FormFields {
  return noticeFields("Held for Review", heldAlert(group).text);
}

/** A message from the site itself. It fills every field, since the form may require them all. */
export function noticeFields(category: string, note: string): FormFields {
  const { shortName, email, phone } = clinic;
  const name = `${shortName} website`;
  return { name, email, phone, contactMethod: CONTACT_METHOD, category, note };
}
