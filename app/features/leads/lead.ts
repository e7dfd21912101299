import { plainLine, plainLines } from "./plain-text.ts";

export type LeadKind = "urgent" | "message" | "waitlist" | "question";

export interface Contact {
  name: string;
  email: string;
  phone: string;
}

/** Any enquiry. One from the urgent form has a deadline, and any other a message or a service. */
export interface Lead extends Contact {
  kind: LeadKind;
  deadline: string;
  message: string;
  /** A treatment's slug. */
  service: string | null;
}

export type LeadErrors = Partial<Record<keyof Contact | "deadline" | "message", string>>;

/** A treatment that the contact form can be about. */
export interface Topic {
  slug: string;
  name: string;
  comingSoon: boolean;
}

/** Never shown, so only a program fills it. Its name matches nothing that autofill looks for. */
export const HONEYPOT = "leave_blank";

/** Room for the longest search, and within the body's limit even at nine bytes a character. */
export const MAX_MESSAGE_LENGTH = 1500;

const EMAIL = /^[^\s@,;<>]+@([^\s@,;<>.]+\.)+[^\s@,;<>.]{2,}$/;

type Fields = FormData | URLSearchParams;

function textOf(form: Fields, name: string): string {
  const value = form.get(name);
  return typeof value === "string" ? value : "";
}

function readContact(form: Fields): Contact {
  const line = (name: string): string => plainLine(textOf(form, name));
  return { name: line("name"), email: line("email"), phone: line("phone") };
}

export function readUrgentLead(form: Fields): Lead {
  const deadline = plainLine(textOf(form, "deadline"));
  return { ...readContact(form), kind: "urgent", deadline, message: "", service: null };
}

/** A treatment that has left the menu since the page was opened must not cost the message. */
export function readContactLead(form: Fields, topics: Topic[]): Lead {
  const topic = topics.find(({ slug }) => slug === form.get("service"));
  const kind = form.get("kind") === "question" ? "question" : "message";
  return {
    ...readContact(form),
    kind: topic?.comingSoon ? "waitlist" : kind,
    deadline: "",
    message: plainLines(textOf(form, "message")),
    service: topic?.slug ?? null,
  };
}

/** The browser and the Worker apply the same rules. Names are too varied to check by more than length. */
export function checkLead({ kind, name, email, phone, deadline, message }: Lead): LeadErrors {
  const errors: LeadErrors = {};
  if (!isWithin(name, 2, 100)) errors.name = "Enter your name, in 2 to 100 characters.";
  if (!isWithin(email, 1, 255) || !EMAIL.test(email)) {
    errors.email = "Enter an email address, such as name@example.com.";
  }
  if (!isWithin(phone, 7, 20) || phone.replace(/\D/g, "").length < 7) {
    errors.phone = "Enter a phone number with at least 7 digits, in up to 20 characters.";
  }
  if (kind === "urgent" && message === "") {
    if (!isWithin(deadline, 1, 50)) errors.deadline = "Tell us when, in up to 50 characters.";
  } else if (message === "") {
    if (kind !== "waitlist") errors.message = "Tell us how we can help.";
  } else if (!isWithin(message, 1, MAX_MESSAGE_LENGTH)) {
    errors.message = `Shorten your message to ${MAX_MESSAGE_LENGTH.toLocaleString("en-US")} characters or fewer.`;
  }
  return errors;
}

/** Ten digits, perhaps after a 1 or before an extension. A number abroad cannot be judged. */
export function looksLikeWholeNumber(phone: string): boolean {
  const dialed = phone.replace(/(x|ext|#).*/i, "").replace(/[^\d+]/g, "");
  return /^((\+?1)?[2-9]\d{9}|(\+|00|011)[2-9]\d{6,})$/.test(dialed);
}

function isWithin(text: string, min: number, max: number): boolean {
  const { length } = Array.from(text);
  return length >= min && length <= max;
}
