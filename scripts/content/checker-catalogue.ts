import type { z } from "zod";
import { isSwallowed, type Product } from "#app/catalog/product.ts";
import type { catalogueRulesSchema } from "#app/catalog/schemas/checker.ts";
import { isNamedForVitaminA } from "#app/catalog/vitamin-a.ts";
import type { TablesBuilder } from "./checker-tables.ts";

export interface Catalogue {
  rules: z.infer<typeof catalogueRulesSchema>;
  products: Product[];
  /** Products that hold vitamin A without saying so in their names. */
  alsoContainVitaminA: string[];
}

/** Makes each product on the price list answerable. Its label is not held, so none is ever safe. */
export function addCatalogue(catalogue: Catalogue, tables: TablesBuilder): void {
  const { rules, products, alsoContainVitaminA } = catalogue;
  const withVitaminA = [...rules.vitaminASerums, ...alsoContainVitaminA];
  const swallowed = products.filter(isSwallowed).map(({ name }) => name);
  const names = new Set([...products.map(({ name }) => name), ...rules.vitaminASerums]);

  for (const name of names) {
    const hasVitaminA = isNamedForVitaminA(name) || withVitaminA.includes(name);
    const rulings = [
      ...(hasVitaminA ? tables.addAdvice(rules.vitaminA) : []),
      ...(swallowed.includes(name) ? tables.addAdvice(rules.swallowed) : []),
    ];
    const entry = tables.addEntry({ name: `${rules.brand} ${name}`, kind: "product", rulings });
    const shortName = name.replace(/ Elixir$/i, "");
    for (const form of [name, shortName]) tables.names.catalogue.derive(form, entry);
    // A pasted label is not searched for catalogue names, but it must still find the flagged ones.
    if (rulings.length > 0) tables.names.skin.derive(`${rules.brand} ${name}`, entry);
  }
}
