import { PRICE_LIST_HEADINGS } from "#app/features/price-guide/price-list-csv.ts";
import type { Columns } from "./headings.ts";
import type { ListedProduct } from "./list-rules.ts";
import { mayBeRounded } from "./read-price.ts";
import type { Row } from "./read-table.ts";
import { type Finding, quote, WHOLE_FILE, WHOLE_ROW } from "./reading.ts";

const MOST_ROWS_NAMED = 10;

export function roundedPrices(rows: Row[], columns: Columns): Finding[] {
  return rows
    .filter(({ cells }) => mayBeRounded(cells[columns.price] ?? ""))
    .map(({ line }) => ({
      line,
      field: PRICE_LIST_HEADINGS.price,
      message: "Scientific notation may have rounded this price. Format the column as Currency.",
    }));
}

export function doubtfulCells(rows: Row[], columns: Columns): Finding[] {
  return rows.flatMap(({ line, sheet }) => {
    const message = sheet?.cells.get(columns.price)?.doubt;
    return message ? [{ line, field: PRICE_LIST_HEADINGS.price, message }] : [];
  });
}

/** A filter hides rows too, so leaving them out would let --replace remove most of the list. */
export function hiddenRows(rows: Row[]): Finding[] {
  const lines = rows.filter(({ sheet }) => sheet?.isHidden).map(({ line }) => line);
  if (lines.length === 0) return [];
  const more = lines.length > MOST_ROWS_NAMED ? ` and ${lines.length - MOST_ROWS_NAMED} more` : "";
  const message = `Hidden rows are read like the others: ${lines.slice(0, MOST_ROWS_NAMED).join(", ")}${more}. To leave one out, delete it.`;
  return [{ line: 1, field: WHOLE_FILE, message }];
}

/** Edits typed into a "New price" column would otherwise be lost without a word. */
export function unreadPriceColumns(header: Row, columns: Columns): Finding[] {
  const used = quote(header.cells[columns.price] ?? "");
  return header.cells
    .filter((heading, place) => place !== columns.price && /price/i.test(heading))
    .map((heading) => ({
      line: header.line,
      field: WHOLE_ROW,
      message: `The column ${quote(heading)} is ignored. Prices are read from ${used} only.`,
    }));
}

/** The names that depend on the encoding, for a file whose encoding was a guess. */
export function guessedNames(rows: ListedProduct[]): Finding[] {
  return rows
    .filter(({ name }) => /[^ -~]/.test(name))
    .map(({ name, line }) => ({
      line,
      field: PRICE_LIST_HEADINGS.name,
      message: `The file's encoding is unclear. If ${quote(name)} looks wrong, save it as "CSV UTF-8".`,
    }));
}
