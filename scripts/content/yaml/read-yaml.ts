import { type Document, LineCounter, parseDocument, visit } from "yaml";
import { type CutText, findCutTexts } from "./cut-texts.ts";
import type { Fault } from "./fault.ts";
import { findJoinedLines } from "./joined-lines.ts";
import { findMisreadValues } from "./misread-values.ts";
import { findSplitValues } from "./split-values.ts";
import { describeSymbol, explainSyntaxError } from "./syntax-errors.ts";
import { listTypedValues } from "./typed-values.ts";

export interface YamlReading {
  document: Document;
  lineAt: (offset: number) => number;
  /** Undefined when the text cannot be read at all, and null when it is blank. */
  data: unknown;
  faults: Fault[];
  /** Whether these are faults depends on their fields, which the caller knows. */
  cuts: CutText[];
}

/** A line's indentation, dash and field name, each with the space that follows it. */
const LINE_START = /^[\p{Zs}\u200B\uFEFF]*(-\p{Zs}+)?([\w-]+:\p{Zs})?/gmu;

const UNREADABLE = [
  {
    sign: /^\{\\rtf/,
    message: "This file is saved as rich text. In TextEdit, choose Format > Make Plain Text.",
  },
  {
    sign: /[^\P{Cc}\t\n]|\uFFFD/u,
    message: "This line holds a damaged or invisible character. Delete the line and type it again.",
  },
  {
    sign: /[\u2028\u2029]\s*(-|\w+:)\s/,
    message:
      "This line has a soft line break, which starts no new line. Delete it and press Return.",
  },
];

/** Reads YAML that a person typed, and finds each place where YAML would change what they meant. */
export function readYaml(text: string): YamlReading {
  const source = withPlainLayout(text);
  const lines = new LineCounter();
  const document = parseDocument(source, {
    lineCounter: lines,
    prettyErrors: false,
    logLevel: "error",
  });
  const lineAt = (offset: number): number => Math.max(1, lines.linePos(offset).line);
  const unread = { document, lineAt, data: undefined, cuts: [] };

  const fatal = findFatalFault(document, source);
  if (fatal) return { ...unread, faults: [fatal] };
  let data: unknown;
  try {
    data = document.toJS();
  } catch {
    const message = 'This file repeats its parts with "*" too often to be read. Write them out.';
    return { ...unread, faults: [{ offset: 0, message }] };
  }

  const values = isJson(source) ? [] : listTypedValues(document, source);
  const faults = [
    ...findMisreadValues(document, values, source),
    ...findSplitValues(document, source),
    ...findJoinedLines(values, source),
  ];
  return { document, lineAt, data, faults, cuts: findCutTexts(values, source) };
}

/** A phone or a web page supplies spaces that look the same, and that YAML takes for letters. */
function withPlainLayout(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(LINE_START, (start) => start.replace(/[\u200B\uFEFF]/g, "").replace(/\s/g, " "));
}

/** Only the first is given, since later ones are mostly its echoes. */
function findFatalFault(document: Document, source: string): Fault | undefined {
  for (const { sign, message } of UNREADABLE) {
    const offset = source.search(sign);
    if (offset !== -1) return { offset, message };
  }
  const [error] = document.errors;
  if (error) return explainSyntaxError(error, document, source);

  let fault: Fault | undefined;
  visit(document, {
    Alias(_, alias) {
      if (alias.resolve(document)) return;
      fault ??= { offset: alias.range?.[0] ?? 0, message: describeSymbol("*") };
    },
  });
  return fault;
}

/** JSON quotes every text, so each means just what it says. */
function isJson(source: string): boolean {
  try {
    JSON.parse(source);
    return true;
  } catch {
    return false;
  }
}
