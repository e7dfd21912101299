import type { XmlElement } from "@rgrove/parse-xml";
import { quote } from "../reading.ts";
import { type Cell, dateCell, numberCell } from "./cell.ts";
import { DAMAGED, Unreadable } from "./unreadable.ts";
import { richText, select, unescapeText } from "./xml.ts";

/** A stray cell in Excel's last column would otherwise make every row 16,384 cells long. */
const MOST_COLUMNS = 100;
const UNCALCULATED =
  "This formula has no saved result. Open the workbook in Excel and save it, or type the value.";

export interface SheetRow {
  line: number;
  isHidden: boolean;
  /** By column, from 0. An empty cell is missing. */
  cells: Map<number, Cell>;
}

/** What a workbook stores once for all its sheets. */
export interface Shared {
  strings: string[];
  formats: string[];
}

export function readSheet(sheet: XmlElement, shared: Shared): SheetRow[] {
  const rows = new Map<number, SheetRow>();
  // A row or a cell that gives no address follows the one before it.
  let line = 0;
  for (const row of select(sheet, "sheetData/row")) {
    line = Number(row.attributes.r) || line + 1;
    const cells = new Map<number, Cell>();
    let column = -1;
    for (const element of select(row, "c")) {
      column = element.attributes.r ? readAddress(element.attributes.r).column : column + 1;
      const cell = column < MOST_COLUMNS && readCell(element, shared);
      if (cell && cell.text !== "") cells.set(column, cell);
    }
    const isHidden = /^(1|true)$/.test(row.attributes.hidden ?? "");
    if (cells.size > 0) rows.set(line, { line, isHidden, cells });
  }
  for (const { attributes } of select(sheet, "mergeCells/mergeCell")) {
    fillDown(rows, attributes.ref ?? "");
  }
  return [...rows.values()];
}

/** A category merged down beside several products is stored in its top row only. */
function fillDown(rows: Map<number, SheetRow>, range: string): void {
  const [top, bottom] = range.split(":").map(readAddress);
  const cell = top && rows.get(top.line)?.cells.get(top.column);
  if (!cell || !bottom) return;
  for (let line = top.line + 1; line <= bottom.line && rows.has(line); line++) {
    rows.get(line)?.cells.set(top.column, cell);
  }
}

function readAddress(address: string): { line: number; column: number } {
  const letters = address.toUpperCase().match(/[A-Z]/g) ?? [];
  return {
    line: Number(address.replace(/\D/g, "")),
    column: letters.reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) - 1,
  };
}

/** A formula is never run: its value is the result that was saved with it. */
function readCell(cell: XmlElement, { strings, formats }: Shared): Cell {
  const { t: type = "n", s: style = "0" } = cell.attributes;
  const [inline] = select(cell, "is");
  if (inline) return { text: richText(inline) };

  const value = select(cell, "v")[0]?.text ?? "";
  if (value === "") {
    const [formula] = select(cell, "f");
    return formula && type !== "str"
      ? { text: `=${formula.text}`, fault: UNCALCULATED }
      : { text: "" };
  }
  switch (type) {
    case "s": {
      const text = strings[Number(value)];
      if (text === undefined) throw new Unreadable(DAMAGED);
      return { text };
    }
    case "n":
      return Number.isFinite(Number(value))
        ? numberCell(Number(value), formats[Number(style)] ?? "General")
        : { text: value };
    case "d":
      return dateCell(value);
    case "e":
      return { text: value, fault: `${quote(value)} is an error from a formula. Type the value.` };
    case "b":
      return { text: value === "0" ? "FALSE" : "TRUE" };
    default:
      return { text: unescapeText(value) };
  }
}
