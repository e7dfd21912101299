// Queries for the `lead_search` index, in the language of FTS5.
import { LOCAL_DIGITS, NATIONAL_DIGITS, phoneDigits } from "../phone.ts";
import { printable } from "../printable.ts";

export const MAX_SEARCH_LENGTH = 100;

const PHONE_LIKE = /^[\d\s().+\p{Pd}]+$/u;

/** In quotes, no word or symbol is an operator. */
const phrase = (text: string): string => `"${text.replaceAll('"', '""')}"`;

/** Leads that hold every word, or undefined if no word is long enough to look for. */
export function wordsQuery(typed: string): string | undefined {
  const text = printable(typed.normalize().slice(0, MAX_SEARCH_LENGTH));
  const words = text
    // A phone types one apostrophe and a computer another, so neither is looked for.
    .split(/[\s'’]+/)
    // The index holds runs of three characters, so two are looked for at the start of a word.
    .map((word) => (Array.from(word).length === 2 ? ` ${word}` : word))
    .filter((word) => Array.from(word).length >= 3);
  const digits = PHONE_LIKE.test(text) ? text.replace(/\D/g, "").slice(-NATIONAL_DIGITS) : "";
  if (digits.length >= 3) return `${phrase(digits)} OR ${phrase(text)}`;
  return words.map(phrase).join(" ") || undefined;
}

export function emailQueries(typed: string): string[] {
  const email = printable(typed);
  return email ? [`email : ${phrase(` ${email} `)}`] : [];
}

/** Two numbers are the same when one ends with the other: either may lack a country or area code. */
export function phoneQueries(typed: string): string[] {
  const digits = phoneDigits(typed);
  if (digits.length < LOCAL_DIGITS) return [];
  const number = digits.replace(/^0+/, "").slice(-NATIONAL_DIGITS);
  // Too little is left to tell one number's end from another's.
  if (number.length < LOCAL_DIGITS) return number ? [`phone : " ${number} "`] : [];

  const shorter = Array.from({ length: number.length - LOCAL_DIGITS }, (_, i) =>
    number.slice(i + 1),
  );
  return [`phone : "${number} "`, ...shorter.map((end) => `phone : " ${end} "`)];
}
