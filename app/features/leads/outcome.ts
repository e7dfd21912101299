import type { Lead, LeadErrors } from "./lead.ts";

export const REFUSALS = {
  automated: "This form looks as if a program filled it in, so it was not sent.",
  tooMany:
    "There have been too many requests from your connection. Wait a minute and send it again.",
  tooLarge: "There is too much text in the form for us to accept it.",
  unavailable: "We could not save your details just now. What you typed is still here.",
};

/** What an accepted lead's sender should know. */
export const CAVEATS = {
  held: "Several requests came from you or your network just now, so this one waits for staff to check it.",
  contactOnly: "We have your name and how to reach you, but could not save the rest. We will ask.",
};

export interface Accepted {
  status: "accepted";
  lead: Lead;
  caveat?: keyof typeof CAVEATS;
}

export interface Refused {
  status: keyof typeof REFUSALS;
  lead: Lead | undefined;
}

/** What became of a submission. Unless it was accepted, `lead` refills the form. */
export type Outcome = Accepted | Refused | { status: "invalid"; lead: Lead; errors: LeadErrors };

/** A draft is a question from search, which only fills in the contact form. */
export type ContactOutcome = Outcome | { status: "draft"; lead: Lead };
