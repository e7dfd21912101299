import { type Document, visit } from "yaml";
import { excerpt, type Fault, QUOTE_IT } from "./fault.ts";
import { BULLET, linesIn } from "./lines.ts";
import { fieldOf, type TypedValue } from "./typed-values.ts";

const STANDARD_TAG = /^tag:yaml\.org,2002:(str|int|float|bool|null)$/;
const DECIMAL = /^[-+]?((0|[1-9]\d*)(\.\d*)?|\.\d+)$/;
/** Around the whole value, or opened and cut off. A phrase quoted within a sentence is fine. */
const CURLY_QUOTED = /^([“”„«][^“”»"]*[“”»"]?|[“”„].*“.*”.*”|[‘’‚].*[‘’'])$/s;
/** Programs write \n, \t and \" on purpose, but not inside a word as in "day\night". */
const ESCAPE = /(?<slip>\\[0abefvNLP]|(?<=[\p{L}\d])\\[nrt_](?=\p{Ll}))|\\./gu;

export const CURLY_MEND =
  'Curly quotation marks do not protect a text, and would be published with it. Delete them, or type straight ones, "like this". On a phone, hold the " key to find them.';

/** Values that YAML accepts, but takes in part for an instruction of its own. */
export function findMisreadValues(
  document: Document,
  values: TypedValue[],
  source: string,
): Fault[] {
  const aliases = new Set<string>();
  visit(document, { Alias: (_, alias) => void aliases.add(alias.source) });

  return values.flatMap((value) => {
    const message =
      lostFirstWord(value, aliases) ??
      changedNumber(value) ??
      lostBackslash(value) ??
      wordProcessorMark(value, source);
    return message ? { offset: value.start, path: value.path, message } : [];
  });
}

function lostFirstWord({ node }: TypedValue, aliases: Set<string>): string | undefined {
  const isTagged = node.tag !== undefined && !STANDARD_TAG.test(node.tag);
  const isAnchored = node.anchor !== undefined && !aliases.has(node.anchor);
  if (!isTagged && !isAnchored) return undefined;
  return `A text that starts with "${isTagged ? "!" : "&"}" would lose its first word. To keep it, ${QUOTE_IT}.`;
}

function changedNumber({ node: { value }, typed, path }: TypedValue): string | undefined {
  if (typeof value !== "number") return undefined;
  if (/price|saving/i.test(fieldOf(path)) && /^\d{1,3}\.\d{3}$/.test(typed)) {
    return `${typed} would be read as ${value} dollars. Write ${typed.replace(".", "")} if you mean that many, or give two digits for the cents.`;
  }
  if (DECIMAL.test(typed) && Math.abs(value) <= Number.MAX_SAFE_INTEGER) return undefined;
  return `${typed} would be read as the number ${value}. Put quotes around it, as in "${typed}", or for an amount write plain digits with no zero in front.`;
}

function lostBackslash({ node, typed }: TypedValue): string | undefined {
  if (node.type !== "QUOTE_DOUBLE") return undefined;
  const slip = [...typed.matchAll(ESCAPE)].find(({ groups }) => groups?.slip);
  return slip && describeBackslash(slip[0]);
}

export function describeBackslash(escape: string): string {
  return `Inside double quotes, ${escape} is read as a code and not as text. Use / instead, or type the \\ twice.`;
}

function wordProcessorMark(value: TypedValue, source: string): string | undefined {
  const { node, typed, start } = value;
  if (node.type !== "PLAIN") return undefined;
  if (CURLY_QUOTED.test(typed)) return CURLY_MEND;
  const isBulleted = BULLET.test(typed) && linesIn(source, start)[0]?.offset === start;
  return isBulleted ? describeBullet(typed) : undefined;
}

export function describeBullet(line: string): string {
  return `"${excerpt(line.split("\n")[0] ?? "")}" starts with "${line.charAt(0)}", which does not make a list. Type a plain hyphen and a space, "- ", in its place.`;
}
