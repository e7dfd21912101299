import { isSwallowed, type Product, splitCategory } from "#app/catalog/product.ts";
import { isNamedForVitaminA } from "#app/catalog/vitamin-a.ts";
import { didYouMean } from "./suggest.ts";

/**
 * A caution follows from a product's name or category, and the price list can change both. These
 * lists stand outside it, and so remember which products had one.
 */
export interface CautionLists {
  vitaminA: string[];
  supplements: string[];
  /** The brand's vitamin A serums by their short names, such as "Renew". */
  serums: string[];
}

export interface CautionFinding {
  list: "alsoContainVitaminA" | "supplements";
  /** The place in that list, when the product is on it. */
  index?: number;
  message: string;
}

/** Products that must carry a caution, and that the price list would show with none. */
export function findLostCautions(products: Product[], lists: CautionLists): CautionFinding[] {
  const swallowed = namesOf(products.filter(isSwallowed));
  const listed = namesOf(products);

  const gone = (list: CautionFinding["list"], names: string[]): CautionFinding[] =>
    names.flatMap((name, index) => {
      if (listed.includes(name)) return [];
      const unlisted = listed.filter((other) => !names.includes(other));
      const message = `"${name}" is not in products.csv.${didYouMean(name, unlisted)} If it has a new name, write that here, so that it keeps its caution. If it is no longer sold, delete this line.`;
      return [{ list, index, message }];
    });

  const moved = lists.supplements.flatMap((name, index): CautionFinding[] => {
    if (!listed.includes(name) || swallowed.includes(name)) return [];
    const message = `"${name}" is no longer under Internal Support or Elixirs in products.csv, so it would lose its supplement caution. List it under one of them again. Delete this line only if it is not swallowed.`;
    return [{ list: "supplements", index, message }];
  });

  const renamed = namesOf(products.filter((product) => isSerumOf(product, lists.serums)))
    .filter((name) => !isNamedForVitaminA(name) && !lists.vitaminA.includes(name))
    .map((name): CautionFinding => ({
      list: "alsoContainVitaminA",
      message: `"${name}" in products.csv is named like one of the vitamin A serums in checker/catalogue.yaml, and would show no pregnancy caution. Add it to this list.`,
    }));

  return [
    ...gone("alsoContainVitaminA", lists.vitaminA),
    ...gone("supplements", lists.supplements),
    ...moved,
    ...renamed,
  ];
}

/** Products whose caution a new name or category could still drop unnoticed. */
export function findUnlistedCautions(products: Product[], lists: CautionLists): CautionFinding[] {
  const unlisted = (
    list: CautionFinding["list"],
    rows: Product[],
    listed: string[],
  ): CautionFinding[] => {
    const names = namesOf(rows).filter((name) => !listed.includes(name));
    const message = `Add these to this list, so that a new name or category cannot drop their caution: ${names.join("; ")}.`;
    return names.length > 0 ? [{ list, message }] : [];
  };
  const named = products.filter(({ name }) => isNamedForVitaminA(name));
  return [
    ...unlisted("alsoContainVitaminA", named, lists.vitaminA),
    ...unlisted("supplements", products.filter(isSwallowed), lists.supplements),
  ];
}

export function isSerumOf({ name, category }: Product, serums: string[]): boolean {
  const words = name.toLowerCase().split(/[^\p{L}]+/u);
  const isSerum = splitCategory(category).sub === "Serums" || words.includes("serum");
  return serums.some(
    (serum) => words.includes(serum.toLowerCase()) && (isSerum || words.length === 1),
  );
}

function namesOf(products: Product[]): string[] {
  return [...new Set(products.map(({ name }) => name))];
}
