import { type Document, parseDocument, visit, type YAMLError } from "yaml";
import { excerpt, type Fault, QUOTE_IT } from "./fault.ts";
import { BULLET, FIELD, type Line, linesIn } from "./lines.ts";
import { findMisplacedLine } from "./misplaced-lines.ts";
import { CURLY_MEND, describeBackslash, describeBullet } from "./misread-values.ts";
import { LEADING_FIGURE } from "./split-values.ts";

const GENERAL_MEND =
  "This line, or one above it, is out of line or has lost its dash. Indent it with spaces as its neighbors are, and put quotes around text that has a colon or a #, or starts with a symbol.";

/**
 * Says what was mistyped. The parser's own words name its grammar and not the mend, and it often
 * stops a line or two from the slip.
 */
export function explainSyntaxError(error: YAMLError, document: Document, source: string): Fault {
  const [start, end] = openQuoteAt(error, document) ?? error.pos;
  const at = (message: string): Fault => ({ offset: start, message });
  if (error.code === "MULTIPLE_DOCS") {
    return at(
      'A line of "---" or "..." ends the file, so the rest would be lost. Delete that line.',
    );
  }
  if (error.code === "BAD_DQ_ESCAPE") return at(describeBackslash(source.slice(start, start + 2)));

  const here = linesIn(source, start, end);
  const lines = linesIn(source, 0, source.length);
  const earlier = lines.filter(({ offset }) => offset < (here[0]?.offset ?? start));
  const next = lines[earlier.length + here.length];
  const suspects = [...here, ...earlier.slice(-1), ...(next ? [next] : [])];
  const rules = error.code === "DUPLICATE_KEY" ? [] : [mistypedStart, mistypedValue];
  for (const rule of rules) {
    for (const line of suspects) {
      const message = rule(line);
      if (message) return { offset: line.offset, message };
    }
  }
  return findMisplacedLine(error.code, lines, earlier.length) ?? at(GENERAL_MEND);
}

/** A quotation that is never closed is noticed only where the file, or a later quotation, ends. */
function openQuoteAt(
  { code, pos: [at] }: YAMLError,
  document: Document,
): [number, number] | undefined {
  let opening: number | undefined;
  visit(document, {
    Scalar(_, { type, range }) {
      if (type?.startsWith("QUOTE") && range && range[0] < at && at <= range[1])
        opening ??= range[0];
    },
  });
  return opening === undefined || code === "BAD_DQ_ESCAPE" ? undefined : [opening, opening + 1];
}

function mistypedStart({ text, hasTab }: Line): string | undefined {
  if (hasTab) return "This line is indented with a tab. Delete it and type spaces.";
  if (text.startsWith("```")) return "This line came with pasted text. Delete each line of ```.";
  if (BULLET.test(text)) return describeBullet(text);
  if (/^-[^\s-]/.test(text)) return `Put a space after the dash in "${excerpt(text)}".`;
  if (/^(- +)?[a-z]\w*:(?!\/\/)\S/.test(text)) {
    return `Put a space after the colon in "${excerpt(text)}".`;
  }
  return undefined;
}

function mistypedValue({ text }: Line): string | undefined {
  const value = text.replace(FIELD, "").replace(/^-\s+/, "").trim();
  if (value === text || isWellFormed(value)) return undefined;
  if (/^[“”„‘’]|^["'][^"']*[“”’]$/.test(value)) return CURLY_MEND;
  if (/^\{\{|^[[{][^"']*\{\{/.test(value)) return LEADING_FIGURE;
  if (/^["']/.test(value)) {
    return "The quotation marks here do not enclose the whole text. Close them at its end. If the text has such marks of its own, write >- in its place, and put the text on the next line, indented.";
  }
  if (/^[[{]/.test(value)) {
    return `A "${value.charAt(0)}" starts a list or a row, which must close at the end of the line and have commas between its parts. If this is text, ${QUOTE_IT}.`;
  }
  if (/^([!&*%@`|>,\]}]|[-?:](\s|$))/.test(value)) return describeSymbol(value.charAt(0));
  if (/:(\s|$)/.test(value.replace(/\s#.*/, ""))) {
    return "This line has a second colon. Give each field a line of its own, and put quotes around text that has a colon.";
  }
  return undefined;
}

/** Whether a value would be read without complaint on a line by itself. */
function isWellFormed(value: string): boolean {
  return parseDocument(`field: ${value}`).errors.length === 0;
}

export function describeSymbol(symbol: string): string {
  return `A text cannot start with "${symbol}" unless you ${QUOTE_IT}.`;
}
