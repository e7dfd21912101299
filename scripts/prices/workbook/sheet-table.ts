import { findHeader, readTable, type Row, type Table, tidy } from "../read-table.ts";
import type { SheetRow } from "./read-sheet.ts";

/** A sheet in the form that a CSV file is read into, so that the same rules judge both. */
export function sheetTable(sheetRows: SheetRow[]): Table {
  const width = sheetRows.reduce((most, { cells }) => Math.max(most, ...cells.keys()), 0) + 1;
  const rows = sheetRows
    .map(({ line, isHidden, cells }): Row => {
      const texts = Array.from({ length: width }, (_, i) => tidy(cells.get(i)?.text ?? ""));
      return { line, cells: texts, sheet: { isHidden, cells } };
    })
    .filter(({ cells }) => cells.some(Boolean));
  const header = findHeader(rows);
  if (!header && width === 1) return readPasted(rows);
  return { delimiter: "\t", header, rows, openQuoteLine: undefined };
}

/** CSV text pasted into a sheet lands whole in column A. */
function readPasted(rows: Row[]): Table {
  const table = readTable(rows.map(({ cells }) => cells[0]).join("\n"));
  for (const row of table.rows) row.line = rows[row.line - 1]?.line ?? row.line;
  return table;
}
