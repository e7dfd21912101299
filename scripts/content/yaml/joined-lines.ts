import { isNote } from "./cut-texts.ts";
import { excerpt, type Fault } from "./fault.ts";
import { BULLET, endsSentence, FIELD, type Line, linesIn } from "./lines.ts";
import { describeBullet } from "./misread-values.ts";
import { fieldOf, type TypedValue } from "./typed-values.ts";

/** Nobody wraps a line this early, so one that stops short of it was ended on purpose. */
const NARROWEST_WRAP = 72;

/** A line of a text that runs over several. */
interface TextLine {
  line: Line;
  above: Line | undefined;
  value: TypedValue;
}

/** YAML joins whatever is indented under a text to that text: a field, a list's next line, a note. */
export function findJoinedLines(values: TypedValue[], source: string): Fault[] {
  const fields = new Set(values.filter(({ role }) => role === "key").map(({ typed }) => typed));

  return values.flatMap((value) => {
    const { node, typed, start, end, isInline } = value;
    if (isInline || node.type?.startsWith("QUOTE") || !typed.includes("\n")) return [];
    const lines = linesIn(source, start, end);
    for (const [i, line] of lines.entries()) {
      if (i === 0) continue;
      // The first line of a block holds only its ">-".
      const above = i === 1 && node.type !== "PLAIN" ? undefined : lines[i - 1];
      const joined = { line, above, value };
      const message = joinedField(joined, fields) ?? joinedNote(joined) ?? joinedItem(joined);
      if (message) return { offset: line.offset, message };
    }
    return [];
  });
}

function joinedField({ line, above, value }: TextLine, fields: Set<string>): string | undefined {
  // A phone gives the first word after a dash a capital.
  const typed = line.text.replace(/^- +\p{Lu}/u, (start) => start.toLowerCase());
  const { dash, name } = FIELD.exec(typed)?.groups ?? {};
  if (!name) return undefined;
  const startsAfresh = above && (endsSentence(above.text) || stopsShort(above, line));
  const isField =
    fields.has(name) ||
    (value.node.type !== "BLOCK_LITERAL" && typed === line.text && startsAfresh);
  return isField && (above || dash) ? describeIndented(line) : undefined;
}

export function describeIndented({ text }: Line): string {
  const mend = text.startsWith("-")
    ? "Move this entry left, until its dash is under the dash of the entry before it."
    : "Move it left, in line with the other fields. If it is part of the text, join it to the line above.";
  return `"${excerpt(text)}" is indented so far that it would become part of the text above it. ${mend}`;
}

function joinedNote({ line, value }: TextLine): string | undefined {
  const isNoteLine = line.text.startsWith("#") && isNote(line.text);
  if (value.node.type !== "BLOCK_FOLDED" || !isNoteLine) return undefined;
  return `"${excerpt(line.text)}" is inside a text, so it would be published. If it is a note, move it above the field. If not, join it to the line above.`;
}

function joinedItem({ line, above, value }: TextLine): string | undefined {
  if (value.role !== "item" || value.node.type === "BLOCK_LITERAL" || !above) return undefined;
  if (BULLET.test(line.text)) return describeBullet(line.text);
  const merged = `"${excerpt(line.text)}" would be joined to the line above it.`;
  if (/^-(\s|\p{L})/u.test(line.text)) {
    return `${merged} Put its dash under the list's other dashes, with a space after it.`;
  }
  return startsItem(line, above, value)
    ? `${merged} If it is a new item, start it with "- " under the list's other dashes. If not, put the two on one line.`
    : undefined;
}

function startsItem(line: Line, above: Line, { node, path }: TypedValue): boolean {
  if (/^[>|][-+]?$/.test(line.text)) return true;
  if (fieldOf(path) === "paragraphs") return false;
  if (endsSentence(above.text)) return true;
  const whole = String(node.value).trim();
  const isSentence = /^\P{Ll}/u.test(whole) && endsSentence(whole);
  // A sentence may wrap before a name. In a list of phrases, a capital starts the next one.
  if (isSentence) return stopsShort(above, line) && !/^\p{Ll}/u.test(line.text);
  return stopsShort(above, line) || (/^\P{Ll}/u.test(whole) && /^\P{Ll}/u.test(line.text));
}

function stopsShort(above: Line, next: Line): boolean {
  const [word = ""] = next.text.split(" ");
  return above.indent + `${above.text} ${word}`.length <= NARROWEST_WRAP;
}
