import Papa from "papaparse";
import { countHeadings } from "./headings.ts";
import type { Cell } from "./workbook/cell.ts";

export interface Row {
  line: number;
  cells: string[];
  /** What a workbook knows of the row beyond its text. */
  sheet?: { isHidden: boolean; cells: Map<number, Cell> };
}

export interface Table {
  delimiter: string;
  /** The row that looks most like the headings, if any does. */
  header: Row | undefined;
  /** The rows that hold something, in order, the header and any title among them. */
  rows: Row[];
  /** Where a quotation mark is left open. Nothing from there on can be told apart. */
  openQuoteLine: number | undefined;
}

const DELIMITERS = [",", ";", "\t", "|"];
const HEADER_WITHIN_ROWS = 100;
// oxlint-disable-next-line no-control-regex -- text copied from a terminal carries these codes
const TERMINAL_CODE = /(\x1B\[|\x9B)[0-?]*[ -/]*[@-~]|\x1B\][^\x07\x1B]*(\x07|\x1B\\)/g;

/** Splits text into cells at whichever delimiter brings out the headings. */
export function readTable(text: string): Table {
  // Excel obeys a first line such as "sep=;" and does not count it as a row.
  const body = text.replace(/^"?sep=.*\n/i, "");
  const declared = /^"?sep=([^\w\s"]|\t)/i.exec(text)?.[1];
  const delimiters = declared ? [declared, ...DELIMITERS] : DELIMITERS;
  return findTable(body, delimiters) ?? findPastedTable(body) ?? splitRows(body, ",");
}

function findTable(text: string, delimiters: string[]): Table | undefined {
  const [best] = delimiters
    .map((delimiter) => {
      const { header } = splitRows(text, delimiter, HEADER_WITHIN_ROWS);
      return { delimiter, headings: countHeadings(header?.cells ?? []) };
    })
    .toSorted((a, b) => b.headings - a.headings);
  return best?.headings ? splitRows(text, best.delimiter) : undefined;
}

/** CSV text pasted into Excel lands whole in column A, and is saved as one quoted cell a row. */
function findPastedTable(text: string): Table | undefined {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: ",", newline: "\n" });
  if (errors.length > 0) return undefined;
  return findTable(data.map((cells) => cells.join(",")).join("\n"), DELIMITERS);
}

function splitRows(text: string, delimiter: string, preview = 0): Table {
  const { data, errors } = Papa.parse<string[]>(trimAroundQuotes(text, delimiter), {
    delimiter,
    newline: "\n",
    preview,
  });
  const brokenAt = errors.find(({ type }) => type === "Quotes")?.row;
  const rows = data
    .slice(0, brokenAt)
    .map((cells, index) => ({ line: index + 1, cells: cells.map(tidy) }))
    .filter(({ cells }) => cells.some(Boolean));
  const openQuoteLine = brokenAt === undefined ? undefined : brokenAt + 1;
  return { delimiter, header: findHeader(rows), rows, openQuoteLine };
}

/** One heading alone is more likely a title, such as "Prices". */
export function findHeader(rows: Row[]): Row | undefined {
  const top = rows.slice(0, HEADER_WITHIN_ROWS);
  return (
    top.find(({ cells }) => countHeadings(cells) === 3) ??
    top.find(({ cells }) => countHeadings(cells) === 2)
  );
}

/** Papa sees a quoted cell only when the quote follows the delimiter directly. */
function trimAroundQuotes(text: string, delimiter: string): string {
  const edge = `[\\n\\${delimiter}]`;
  const spaces = `[^\\S\\n\\${delimiter}]*`;
  const cell = `(^|${edge})${spaces}("[^"]*(?:""[^"]*)*")${spaces}(?=${edge}|$)`;
  return text.replace(new RegExp(cell, "g"), "$1$2");
}

/** Drops what cannot be seen in a spreadsheet, so that cells which look alike are alike. */
export function tidy(cell: string): string {
  return cell
    .replace(TERMINAL_CODE, "")
    .replace(/[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize();
}
