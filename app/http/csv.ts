import Papa from "papaparse";

/**
 * Papa's own pattern misses cells that hold a line break. Apostrophes already before the symbol
 * gain one more, so that a reader can always undo the escape by dropping the first.
 */
const FORMULA = /^'*[=+\-@\t\r\n]/;

/** CSV text with a plain header and quoted cells, none of which a spreadsheet runs as a formula. */
export function toCsv(fields: string[], rows: string[][]): string {
  const header = Papa.unparse([fields], { escapeFormulae: FORMULA });
  if (rows.length === 0) return header;
  return `${header}\r\n${toCsvRows(rows)}`;
}

/** Rows alone, to follow those of `toCsv`. */
export function toCsvRows(rows: string[][]): string {
  return Papa.unparse(rows, { quotes: true, escapeFormulae: FORMULA });
}

/** Excel reads a file as UTF-8 only when it starts with a byte order mark. */
export function toCsvFile(csv: string): string {
  return `\uFEFF${csv}\r\n`;
}

/** A cell as it was before `toCsv` guarded it. */
export function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
