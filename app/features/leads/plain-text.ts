/** Text that cannot start a new line, drive a terminal or reverse what follows it. */
export function plainLine(text: string): string {
  return text
    .replace(/\p{Bidi_Control}/gu, "")
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ")
    .trim();
}

/** As `plainLine`, but keeping the line breaks. */
export function plainLines(text: string): string {
  return text
    .split(/\r\n|[\r\n\p{Zl}\p{Zp}]/u)
    .map(plainLine)
    .join("\n")
    .trim();
}
