import { type Document, isMap, isPair, isScalar, type Scalar, visit } from "yaml";
import { excerpt, type Fault, QUOTE_IT } from "./fault.ts";

/** Lists that visitors read, whose items each start with a capital. Search terms need not. */
const SHOWN_LISTS =
  /^(areas|benefits|wellness|includes|candidates|before|after|whoShouldWait|emergency|sameDay|paragraphs|confirm)$/;

/** Inside [ ] and { }, a comma ends a value even in the middle of a number or a sentence. */
export function findSplitValues(document: Document, source: string): Fault[] {
  const faults: Fault[] = [];
  const report = (node: Scalar, message: string | undefined): void => {
    if (message) faults.push({ offset: node.range?.[0] ?? 0, message });
  };

  visit(document, {
    Map(_, { flow, items }) {
      if (!flow) return;
      for (const [i, { key, value }] of items.entries()) {
        if (value !== null) continue;
        if (isScalar(key)) report(key, describeStray(items[i - 1]?.value, key, source));
        else if (isMap(key)) faults.push({ offset: key.range?.[0] ?? 0, message: LEADING_FIGURE });
      }
    },
    Seq(_, { flow, items }, ancestors) {
      if (!flow) return;
      const parent = ancestors.at(-1);
      const isShown = isPair(parent) && SHOWN_LISTS.test(String(parent.key));
      for (const [i, item] of items.entries()) {
        const before = items[i - 1];
        if (!isPlain(before) || !isPlain(item)) continue;
        const isSentence =
          isShown && startsWith(before, /^\p{Lu}/u) && startsWith(item, /^\p{Ll}+\b/u);
        if (isSentence || splitsNumber(before, item, source)) {
          report(
            item,
            `The comma would split "${excerpt(span(before, item, source))}" in two. If it is one item, put quotes around it. If it is two, put a space after the comma${isShown ? " and start each with a capital" : ""}.`,
          );
        }
      }
    },
  });
  return faults;
}

export const LEADING_FIGURE = `A text cannot start with a {{figure}}, or hold one inside [ ] or { }, unless you ${QUOTE_IT}.`;

/** `stray` stands in a { } row with no value of its own. */
function describeStray(before: unknown, stray: Scalar, source: string): string {
  const typed = stray.source ?? "";
  if (/^\w+:\S/.test(typed)) return `Put a space after the colon in "${excerpt(typed)}".`;
  if (!isPlain(before)) {
    return `"${excerpt(typed)}" has no name. Inside { }, write each part as "name: value", and put quotes around text that has a comma.`;
  }
  const whole = span(before, stray, source);
  return /^\$?\d+,\d+(\.\d+)?$/.test(whole)
    ? `Inside { }, the comma would cut ${whole} down to ${before.source}. Write it with no comma, as in 1200 or 12.50.`
    : `Inside { }, a comma ends the text, so "${excerpt(typed)}" would be cut off. To keep it, ${QUOTE_IT}.`;
}

function splitsNumber(before: Scalar, after: Scalar, source: string): boolean {
  const comma = before.range?.[1] ?? 0;
  return after.range?.[0] === comma + 1 && /^\d,\d$/.test(source.slice(comma - 1, comma + 2));
}

function isPlain(node: unknown): node is Scalar {
  return isScalar(node) && node.type === "PLAIN";
}

function startsWith(node: Scalar, start: RegExp): boolean {
  return start.test(node.source ?? "");
}

function span(first: Scalar, last: Scalar, source: string): string {
  return source.slice(first.range?.[0], last.range?.[1]);
}
