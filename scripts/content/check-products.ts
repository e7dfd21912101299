import { productNamesSchema } from "#app/catalog/schemas/price-guide.ts";
import type { ContentFolder } from "./content-folder.ts";
import { findLostCautions, findUnlistedCautions, isSerumOf } from "./product-cautions.ts";
import { productFieldsOf } from "./product-mentions.ts";
import { namesProduct } from "./product-prose.ts";
import type { Sources } from "./sources.ts";
import type { FieldPath, YamlFile } from "./yaml-file.ts";

const NAMES_FILE = "product-names.yaml";

/** A client's own words may not be changed, and the rest is never shown as the clinic's. */
const NOT_OUR_PROSE = /^(reviews|sign-off|price-guide|product-names)\.yaml$|^(checker|search)\//;
const UNSHOWN_FIELDS = /^(confirm|sources|keywords|alsoAsked|alsoKnownAs|url|file)$/;

/** Checks what a change to the price list can break elsewhere. Every file must have been opened. */
export function checkProducts({ folder, products }: Sources): void {
  const known = folder.yaml(NAMES_FILE, []).parse(productNamesSchema) ?? [];
  // A faulty price list would make every product look gone.
  if (folder.problems.some(({ file }) => file === "products.csv")) return;

  const guide = folder.yaml("price-guide.yaml");
  const lists = {
    vitaminA: textsAt(guide, "alsoContainVitaminA.*"),
    supplements: textsAt(guide, "supplements.*"),
    serums: textsAt(folder.yaml("checker/catalogue.yaml"), "vitaminASerums.*"),
  };
  if (guide.isReadable) {
    for (const { list, index, message } of findLostCautions(products, lists))
      guide.report(index === undefined ? [list] : [list, index], message);
    for (const { list, message } of findUnlistedCautions(products, lists))
      folder.notes.push(guide.locate([list], message));
  }

  const sold = [...new Set(products.map(({ name }) => name))];
  const goneSerums = lists.serums.filter((serum) => !products.some((p) => isSerumOf(p, [serum])));
  const soldForms = new Set(sold.flatMap(formsOf));
  const gone = [...known.flatMap(formsOf), ...goneSerums].filter((name) => !soldForms.has(name));
  const names = [...sold, ...gone];
  const prose = listProse(folder);
  const mentions = (name: string): Prose[] =>
    prose.filter(({ value }) => namesProduct(value, name, names));

  for (const name of new Set(gone)) {
    const ifOther = known.includes(name)
      ? ` If the words mean something else here, delete them from ${NAMES_FILE}.`
      : "";
    for (const { file, path } of mentions(name)) {
      file.report(
        path,
        `This names "${name}", which is no longer in products.csv. Reword it, or put the product back.${ifOther}`,
      );
    }
  }
  for (const name of sold.filter((each) => !known.includes(each))) {
    const [first] = mentions(name);
    const message = `This names "${name}". Add that to ${NAMES_FILE}, to be told if it leaves the price list.`;
    if (first) folder.notes.push(first.file.locate(first.path, message));
  }
}

/** "Hormone Relief Elixir" also goes by "Hormone Relief". */
function formsOf(name: string): string[] {
  return [name, name.replace(/(?<= .*) Elixir$/, "")];
}

interface Prose {
  file: YamlFile;
  path: FieldPath;
  value: string;
}

function listProse(folder: ContentFolder): Prose[] {
  return folder.opened
    .filter(({ name }) => !NOT_OUR_PROSE.test(name))
    .flatMap((file) => {
      // These are checked one by one, with a suggestion.
      const named = new Set(productFieldsOf(file).map(({ path }) => path.join(".")));
      const texts = file.values("**").filter(({ path }) => !named.has(path.join(".")));
      return texts.map((found) => ({ ...found, file }));
    })
    .filter(({ path }) => !path.some((key) => UNSHOWN_FIELDS.test(String(key))));
}

function textsAt(file: YamlFile, pattern: string): string[] {
  return file.values(pattern).map(({ value }) => value);
}
