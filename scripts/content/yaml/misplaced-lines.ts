import type { ErrorCode } from "yaml";
import { excerpt, type Fault, QUOTE_IT } from "./fault.ts";
import { describeIndented } from "./joined-lines.ts";
import { FIELD, type Line } from "./lines.ts";

/** Explains an error at `lines[place]` by a missing dash or a wrong indent, if one is to blame. */
export function findMisplacedLine(
  code: ErrorCode,
  lines: Line[],
  place: number,
): Fault | undefined {
  const line = lines[place];
  if (!line) return undefined;
  return (
    undashedFirstEntry(lines) ??
    (code.endsWith("IMPLICIT_KEY") ? swallowedField(line, lines.slice(place + 1)) : undefined) ??
    misplacedEntry(line, lines.slice(0, place), code === "DUPLICATE_KEY")
  );
}

/** The parser takes the file for one entry, and stops only at the second. */
function undashedFirstEntry(lines: Line[]): Fault | undefined {
  const first = lines.find(({ text }) => !text.startsWith("#"));
  const { dash, name } = FIELD.exec(first?.text ?? "")?.groups ?? {};
  const isList = lines.some(({ text, indent }) => indent === 0 && text.startsWith(`- ${name}:`));
  return first && name && !dash && isList
    ? { offset: first.offset, message: describeUndashed(name) }
    : undefined;
}

/** The parser blames a text for the colon of a line that is indented under it. */
function swallowedField(first: Line, later: Line[]): Fault | undefined {
  const field = FIELD.exec(first.text);
  const hasText = field ? field[0] !== first.text : first.text.startsWith("- ");
  const column = first.indent + (field?.groups?.dash?.length ?? 0);
  const line = later.find(({ text }) => /:(\s|$)/.test(text));
  if (!hasText || !line || line.indent <= column) return undefined;
  const message = FIELD.test(line.text)
    ? describeIndented(line)
    : `A colon here would end the text that starts above. To keep it, ${QUOTE_IT}.`;
  return { offset: line.offset, message };
}

function misplacedEntry(line: Line, earlier: Line[], isRepeat: boolean): Fault | undefined {
  const { dash, name } = FIELD.exec(line.text)?.groups ?? {};
  const entry = earlier.findLast(({ text }) => name && text.startsWith(`- ${name}:`));
  const at = (message: string): Fault => ({ offset: line.offset, message });

  if (name && entry && !dash) {
    return at(describeUndashed(name) + (isRepeat ? ` If it is not new, keep one "${name}".` : ""));
  }
  if (isRepeat) {
    return at(
      `"${name ?? excerpt(line.text)}" is given twice here, so one would be lost. Keep one, or if a new entry starts here, put "- " before its first line.`,
    );
  }
  if (entry && entry.indent !== line.indent) {
    return at("Move this entry until its dash is under the dash of the entry before it.");
  }
  if (name || line.text.startsWith("-")) return undefined;
  return at(
    `"${excerpt(line.text)}" belongs to no field. In a list, start it with "- ". If it goes on from the line above, indent the two alike, further than their field's name. If it is a field, write it as "name: value".`,
  );
}

function describeUndashed(name: string): string {
  return `A new entry must start with a dash. Write "- ${name}:" in line with the other entries' dashes, and indent its other lines as theirs are.`;
}
