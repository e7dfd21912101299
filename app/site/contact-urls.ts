import { clinic } from "#app/catalog/clinic.ts";
import { paths } from "#app/catalog/paths.ts";

export const phoneNumber = `+1${clinic.phone.replace(/\D/g, "")}`;

export const telUrl = `tel:${phoneNumber}`;

export const fullAddress = `${clinic.address.street}, ${clinic.address.town}, ${clinic.address.state} ${clinic.address.zip}`;

export function mailUrl(subject?: string): string {
  return `mailto:${clinic.email}${subject ? `?subject=${encodeURIComponent(subject)}` : ""}`;
}

export function smsBody(message: string): string {
  // Android cuts a message at "&" even when it is escaped. A lone surrogate cannot be escaped.
  return encodeURIComponent(message.replace(/\s*&\s*/g, " and ").replace(/\p{Surrogate}/gu, ""));
}

/** The separator is "&" on iPhone and iPad, and "?" everywhere else. */
export function smsUrl(message: string, separator: "?" | "&" = "?"): string {
  return `sms:${phoneNumber}${separator}body=${smsBody(message)}`;
}

export function askAbout(topic: string): string {
  return `Hi, I'd like to ask about ${topic}.`;
}

export const GENERAL_QUESTION = `Hi, I have a question for ${clinic.name}.`;

const destination = encodeURIComponent(fullAddress);

/** Links, since an embedded map would tell its owner of every visitor. */
export const directionsUrls = {
  apple: `https://maps.apple.com/?daddr=${destination}`,
  google: `https://www.google.com/maps/dir/?api=1&destination=${destination}`,
};

/** The contact form, with a treatment chosen. */
export function askUrl(slug?: string): string {
  return `${paths.contact}${slug ? `?service=${slug}` : ""}#ask`;
}
