export interface Line {
  /** Without its indentation. */
  text: string;
  /** Where `text` starts in the file. */
  offset: number;
  indent: number;
  hasTab: boolean;
}

/** What a word processor or a phone puts at the start of a list's line. */
export const BULLET = /^([‐-―−•·●◦▪‣⁃]\s*|[*+]\s+)(?=\S)/;

/** A line such as "category: Safety" or "- question: Why?". */
export const FIELD = /^(?<dash>-\s+)?(?<name>[a-z][\w-]*):(\s|$)/;

/** The whole lines that a span of the file touches, less any blank ones. */
export function linesIn(source: string, start: number, end = start): Line[] {
  const from = start === 0 ? 0 : source.lastIndexOf("\n", start - 1) + 1;
  const to = source.indexOf("\n", Math.max(start, end - 1));
  const span = source.slice(from, to === -1 ? undefined : to);
  return [...span.matchAll(/([ \t]*)(\S[^\n]*)/g)].map(({ 1: lead = "", 2: text = "", index }) => ({
    text: text.trimEnd(),
    offset: from + index + lead.length,
    indent: lead.length,
    hasTab: lead.includes("\t"),
  }));
}

/** An abbreviation such as "Dr." or "e.g." ends none. */
export function endsSentence(text: string): boolean {
  return /((\p{Ll}{2}|\p{Lu}{2}|[\d)}%])\.|[?!])["”’)]?$/u.test(text);
}
