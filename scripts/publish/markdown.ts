import { printable, printableLines } from "#app/features/desk/printable.ts";

const LONGEST_TEXT = 1000;

function fenceAround(text: string, shortest: number): string {
  const runs = text.match(/`+/g) ?? [];
  return "`".repeat(Math.max(shortest, ...runs.map((run) => run.length + 1)));
}

function shorten(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT).toWellFormed()}…` : text;
}

/**
 * Someone's text, shown as typed. Backslashes would not stop GitHub from linking an @name or a
 * #number, and a code block would not wrap on a phone.
 */
export function quote(text: string): string {
  const line = shorten(printable(text));
  const fence = fenceAround(line, 1);
  return `${fence} ${line} ${fence}`;
}

/** The last lines that a program printed. */
export function quoteOutput(output: string): string {
  const lines = printableLines(output)
    .split("\n")
    .filter((line) => line !== "" && !/^at .*:\d+:\d+\)?$/.test(line));
  const text = lines.slice(-25).map(shorten).join("\n");
  const fence = fenceAround(text, 3);
  return `${fence}text\n${text}\n${fence}`;
}

/** A link to "path" or "path:line" on the main branch, where it can be edited. */
export function fileLink(repositoryUrl: string, where: string): string {
  const [, path = where, line] = /^(.*):(\d+)$/s.exec(where) ?? [];
  const encoded = encodeURIComponent(path.toWellFormed())
    .replaceAll("%2F", "/")
    .replaceAll("(", "%28")
    .replaceAll(")", "%29");
  const url = `${repositoryUrl}/blob/main/${encoded}`;
  // Without ?plain, GitHub shows a CSV file as a table, which has no lines to point at.
  return line
    ? `[${quote(path)} line ${line}](${url}?plain=1#L${line})`
    : `[${quote(path)}](${url})`;
}

/** Whole paragraphs, up to `limit` characters, so that a cut never opens quoted text. */
export function joinWithin(paragraphs: string[], limit: number): string {
  let length = 0;
  const kept = paragraphs.filter((paragraph) => (length += paragraph.length + 2) <= limit);
  if (kept.length < paragraphs.length) kept.push("There is more, which shows once these are done.");
  return kept.join("\n\n");
}
