import { readPriceList } from "#scripts/prices/read-price-list.ts";
import { slugOf } from "#scripts/content/figures.ts";
import { toFolder } from "../git/to-folder.ts";
import type { Snapshot } from "../git/repository.ts";

export interface Option {
  value: string;
  label: string;
}

export type Choices = Record<string, Option[] | undefined>;

const known = new WeakMap<Snapshot, Choices>();

function toOptions(names: string[]): Option[] {
  return [...new Set(names)].map((name) => ({ value: name, label: name }));
}

/** What a reference to a treatment, a product or an FAQ's topic may be. */
export function listChoices(snapshot: Snapshot): Choices {
  const choices = known.get(snapshot) ?? readChoices(snapshot);
  known.set(snapshot, choices);
  return choices;
}

function readChoices(snapshot: Snapshot): Choices {
  const folder = toFolder(snapshot);
  const { products } = readPriceList(folder.bytes("products.csv") ?? new Uint8Array());
  return {
    treatment: folder.yamlIn("services").map((file) => ({
      value: slugOf(file),
      label: file.values("name")[0]?.value ?? slugOf(file),
    })),
    product: toOptions(products.map(({ name }) => name)),
    category: toOptions(
      folder.yamlIn("faqs").flatMap((file) => file.values("*.category").map(({ value }) => value)),
    ),
  };
}
