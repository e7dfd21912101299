import type { Product } from "#app/catalog/product.ts";
import { priceListCsv } from "#app/features/price-guide/price-list-csv.ts";
import { toCsvFile } from "#app/http/csv.ts";
import type { ProductMention } from "../content/product-mentions.ts";
import { importWarnings } from "./import-warnings.ts";
import { type Changes, compareLists, mergeLists, rowsMissing } from "./merge-lists.ts";
import { type PriceList, readPriceList } from "./read-price-list.ts";
import { describeFinding } from "./reading.ts";

export interface ImportRequest {
  current: PriceList;
  incoming: PriceList;
  replace: boolean;
  /** The products that pages name. */
  mentions: ProductMention[];
}

export interface ImportPlan {
  changes: Changes;
  /** The rows that the file lacks, which stay because it is not replacing the list. */
  kept: Product[];
  warnings: string[];
  /** The new text of products.csv, or undefined when the file is right as it is. */
  text: string | undefined;
}

export class Refusal extends Error {
  readonly reasons: string[];

  constructor(reasons: string[]) {
    super(reasons.join("\n"));
    this.reasons = reasons;
  }
}

/** What an import would do. Throws a `Refusal` with every reason why it must not. */
export function planImport({ current, incoming, replace, mentions }: ImportRequest): ImportPlan {
  refuseIfAny(incoming.problems.map(describeFinding));
  const isMending = current.problems.length > 0;
  if (isMending && !replace) throw brokenListRefusal(current);

  const products = mergeLists(current.products, incoming.products, replace);
  const changes = compareLists(current.products, products);
  const text = toCsvFile(priceListCsv(products));
  // A faulty list does not show all that it held, so every name on a page is at risk.
  const removed = new Set(changes.removed.map(({ name }) => name));
  const atRisk = mentions.filter(({ product }) => isMending || removed.has(product));
  refuseIfAny([...strandedMentions(atRisk, products), ...problemsOnceMerged(text)]);

  const warnings = [
    ...incoming.warnings.map(describeFinding),
    ...importWarnings(current.products, incoming.products, products),
    ...(isMending ? [MENDING_WARNING] : []),
  ];
  const isChanged = isMending || Object.values(changes).some((list: unknown[]) => list.length > 0);
  const kept = rowsMissing(products, incoming.products);
  return { changes, kept, warnings, text: isChanged ? text : undefined };
}

const MENDING_WARNING =
  "content/products.csv has mistakes, so the changes above cover only its readable rows. The import replaces it whole.";

function refuseIfAny(reasons: string[]): void {
  if (reasons.length > 0) throw new Refusal(reasons);
}

/** Merging would drop the faulty rows, and only --replace may remove anything. */
function brokenListRefusal(current: PriceList): Refusal {
  return new Refusal([
    "The current content/products.csv has mistakes. Mend them there, or import a whole list with --replace.",
    ...current.problems.map((problem) => `content/products.csv: ${describeFinding(problem)}`),
  ]);
}

function strandedMentions(mentions: ProductMention[], products: Product[]): string[] {
  const names = new Set(products.map(({ name }) => name));
  return mentions
    .filter(({ product }) => !names.has(product))
    .map(
      ({ product, file, line }) =>
        `"${product}" would be removed, but content/${file}:${line} names it. Keep its row, or take it out of that file first.`,
    );
}

/** Two sound lists can break a rule together, and the build must accept what is written. */
function problemsOnceMerged(text: string): string[] {
  const { problems } = readPriceList(new TextEncoder().encode(text));
  return problems.map(({ message }) => `Together with the current list: ${message}`);
}
