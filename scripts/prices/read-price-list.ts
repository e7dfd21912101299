import type { Product } from "#app/catalog/product.ts";
import { PRICE_LIST_HEADINGS } from "#app/features/price-guide/price-list-csv.ts";
import { decodeText } from "./decode-text.ts";
import {
  doubtfulCells,
  guessedNames,
  hiddenRows,
  roundedPrices,
  unreadPriceColumns,
} from "./doubts.ts";
import { type Column, type Columns, readHeadings } from "./headings.ts";
import {
  findPriceConflicts,
  findSwallowedSunProtection,
  type ListedProduct,
} from "./list-rules.ts";
import { findProductRows } from "./product-rows.ts";
import { readCategory } from "./read-category.ts";
import { productKey, readName, rowKey } from "./read-name.ts";
import { decimalMarkOf, readPrice } from "./read-price.ts";
import { readTable, type Row, type Table } from "./read-table.ts";
import { type Finding, type Reading, WHOLE_FILE, WHOLE_ROW } from "./reading.ts";

export const MAX_BYTES = 5 * 1024 * 1024;

const TOO_LARGE = "This file is over 5 MB, too large for a price list. Save only the list, as CSV.";
const EMPTY = "This file is empty. Start from the list that the price guide offers for download.";
const NO_HEADER = "There are no headings. Put Product Name, Category and Price in the first row.";
const NO_PRODUCTS = "The list is empty: it has headings and no products. Add a row for each one.";
const OPEN_QUOTE =
  'A quotation mark (") in this row is not closed, or has text after it, so the rest of the file cannot be read. Put the whole cell in quotation marks, and double any inside it.';

export interface PriceList {
  /** The rows that could be read. They are the whole list only when there are no problems. */
  products: Product[];
  problems: Finding[];
  /** What was passed over, or read but doubtful. */
  warnings: Finding[];
}

/** Reads a CSV price list as people save it, for the content build and the import alike. */
export function readPriceList(bytes: Uint8Array): PriceList {
  if (bytes.length > MAX_BYTES) return refuse(1, WHOLE_FILE, TOO_LARGE);
  const decoded = decodeText(bytes);
  if (decoded.fault !== undefined) return refuse(1, WHOLE_FILE, decoded.fault);
  return readPriceTable(readTable(decoded.value.text), decoded.value.isGuess);
}

export function readPriceTable(table: Table, isEncodingGuessed = false): PriceList {
  const { header, rows, delimiter, openQuoteLine } = table;
  if (!header && openQuoteLine) return refuse(openQuoteLine, WHOLE_ROW, OPEN_QUOTE);
  if (!header) return refuse(1, WHOLE_FILE, rows.length === 0 ? EMPTY : NO_HEADER);
  const columns = readHeadings(header.cells);
  if (columns.fault !== undefined) return refuse(header.line, WHOLE_ROW, columns.fault);

  const body = findProductRows(rows, header, columns.value, delimiter);
  const cells = readCells(body.rows, columns.value, delimiter);
  const problems = [
    ...body.problems,
    ...cells.problems,
    ...findPriceConflicts(cells.rows),
    ...findSwallowedSunProtection(cells.rows),
    ...(openQuoteLine ? [{ line: openQuoteLine, field: WHOLE_ROW, message: OPEN_QUOTE }] : []),
  ].toSorted((a, b) => a.line - b.line);
  if (problems.length === 0 && cells.rows.length === 0) {
    return refuse(header.line, WHOLE_FILE, NO_PRODUCTS);
  }
  const warnings = [
    ...unreadPriceColumns(header, columns.value),
    ...body.warnings,
    ...roundedPrices(body.rows, columns.value),
    ...doubtfulCells(body.rows, columns.value),
    ...hiddenRows(body.rows),
    ...(isEncodingGuessed ? guessedNames(cells.rows) : []),
  ];
  return { products: withoutRepeats(cells.rows), problems, warnings };
}

export function refuse(line: number, field: string, message: string): PriceList {
  return { products: [], problems: [{ line, field, message }], warnings: [] };
}

function readCells(
  rows: Row[],
  columns: Columns,
  delimiter: string,
): { rows: ListedProduct[]; problems: Finding[] } {
  const problems: Finding[] = [];
  const mark = decimalMarkOf(
    rows.map(({ cells }) => cells[columns.price] ?? ""),
    delimiter,
  );

  const products = rows.flatMap(({ line, cells, sheet }) => {
    function read(column: Column, reader: (cell: string) => Reading<string>): string | undefined {
      const place = columns[column];
      const mangled = sheet?.cells.get(place)?.fault;
      const { value, fault } = mangled ? { fault: mangled } : reader(cells[place] ?? "");
      if (fault) problems.push({ line, field: PRICE_LIST_HEADINGS[column], message: fault });
      return value;
    }
    const name = read("name", readName);
    const category = read("category", readCategory);
    const price = read("price", (cell) => readPrice(cell, mark));
    return name && category && price ? [{ line, name, category, price }] : [];
  });
  return { rows: products, problems };
}

/** One row for a product in a category, and one spelling for a product: the first of each. */
function withoutRepeats(rows: Product[]): Product[] {
  const spellings = new Map(rows.toReversed().map(({ name }) => [productKey(name), name]));
  const unique = new Map(rows.map((row) => [rowKey(row), row]));
  return [...unique.values()].map(({ name, category, price }) => ({
    name: spellings.get(productKey(name)) ?? name,
    category,
    price,
  }));
}
