/** What could move a terminal's cursor, break a line or reverse the text that follows it. */
const CONTROL = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\p{Surrogate}]/gu;

/** A visitor's text as one harmless line. */
export function printable(text: string): string {
  return text.replace(CONTROL, " ").trim();
}

/** The same, keeping its line breaks. */
export function printableLines(text: string): string {
  return text.split(/\r?\n/).map(printable).join("\n").trim();
}
