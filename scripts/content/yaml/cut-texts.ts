import { excerpt, type Fault, QUOTE_IT } from "./fault.ts";
import { endsSentence, linesIn } from "./lines.ts";
import type { FieldPath, TypedValue } from "./typed-values.ts";

/** A "#" that stands for "number": "#4", "# 4", "# B", "# one", "# of visits". */
const NUMBER_SIGN =
  /^#+($|[^\s#]|\s+(\S*\d|[A-Z]\b(?! [a-z])|\S\S?$|(of|one|two|three|four|five|six|seven|eight|nine|ten)\b))/;

/** YAML drops all that follows " #", whether it was typed as a note or as part of the text. */
export interface CutText extends Fault {
  path: FieldPath;
  /** The value, if the "#" is part of it. */
  whole: string;
  /** It reads as a note and stands apart from the text, so the owner need only be told. */
  isLikelyNote: boolean;
}

export function isNote(comment: string): boolean {
  return !NUMBER_SIGN.test(comment);
}

export function findCutTexts(values: TypedValue[], source: string): CutText[] {
  return values.flatMap((value) => {
    const { node, role, path } = value;
    const isText = typeof node.value === "string" || node.value === null;
    const comment = role !== "key" && isText && (before(value, source) ?? after(value, source));
    if (!comment) return [];

    const { text, offset, isApart } = comment;
    const isLikelyNote = isApart && isNote(text);
    const message = isLikelyNote
      ? `"${excerpt(text)}" is taken for a note, and is not published. If it is part of the text, ${QUOTE_IT}.`
      : `The text stops at "#", so "${excerpt(text)}" would be lost. To keep it, ${QUOTE_IT}. If it is a note, move it to a line of its own above.`;
    const whole = `${typeof node.value === "string" ? node.value : ""} ${text}`.trim();
    return { path, offset, message, whole, isLikelyNote };
  });
}

interface Comment {
  text: string;
  offset: number;
  isApart: boolean;
}

/** Between a field's name and a text that starts on the next line. */
function before({ keyEnd, start, typed }: TypedValue, source: string): Comment | undefined {
  if (keyEnd === undefined || typed === "") return undefined;
  const header = /^[>|].*/.exec(typed)?.[0] ?? "";
  const found = /^.*?\s(#.*)/.exec(source.slice(keyEnd, start + header.length));
  const text = found?.[1];
  return text && !isNote(text) ? { text, offset: keyEnd, isApart: false } : undefined;
}

function after(value: TypedValue, source: string): Comment | undefined {
  const { node, typed, start, end, keyEnd, isInline } = value;
  const last = start + typed.trimEnd().length;
  const trailing = /([ \t]*(?:\n *)?)(#.*)/y;
  trailing.lastIndex = last;
  const [, gap = "", text] = trailing.exec(source) ?? [];
  if (!text) return undefined;
  const offset = last + gap.length;

  if (gap.includes("\n")) {
    // Only a line that is indented as more of the text would be can have been meant as that.
    const [owner] = linesIn(source, keyEnd ?? start, end);
    const column = (owner?.indent ?? 0) + (keyEnd && owner?.text.startsWith("- ") ? 2 : 0);
    const isUnder = gap.length - gap.indexOf("\n") - 1 > column;
    const isOpen = typed !== "" && !isInline && !node.type?.startsWith("QUOTE");
    return isUnder && isOpen ? { text, offset, isApart: true } : undefined;
  }
  const isClosed = node.type !== "PLAIN" || /^https?:\S+$/.test(typed);
  if (isClosed) return /^#\d/.test(text) ? { text, offset, isApart: false } : undefined;
  return { text, offset, isApart: typed !== "" && (gap !== " " || endsSentence(typed)) };
}
