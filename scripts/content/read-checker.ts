import type { EvidenceTables } from "#app/catalog/evidence.ts";
import {
  catalogueRulesSchema,
  checkerSourcesSchema,
  guidelinesSchema,
  sharedAdviceSchema,
  TOPICS,
  wordListsSchema,
} from "#app/catalog/schemas/checker.ts";
import { rulingsAt } from "#app/features/checker/engine/tables.ts";
import { addCatalogue } from "./checker-catalogue.ts";
import {
  addBrands,
  addFoods,
  addIngredients,
  addNoConcern,
  addPreparations,
  addProducts,
  addStrengths,
} from "./checker-entries.ts";
import { TablesBuilder } from "./checker-tables.ts";
import { flagIngredients, holdsNoStem, wordTables } from "./checker-words.ts";
import { oneOf } from "./references.ts";
import type { Sources } from "./sources.ts";
import type { Check, YamlFile } from "./yaml-file.ts";

type CheckerSources = Pick<Sources, "folder" | "products">;

/** Reports every mistake in content/checker. The tables are sound only when there is none. */
export function readEvidence({ folder, products }: CheckerSources): EvidenceTables | undefined {
  const read = (name: string): YamlFile => folder.yaml(`checker/${name}.yaml`);
  const sources = read("sources").parse(checkerSourcesSchema);
  const isSource = keyCheck(sources, "sources.yaml");
  const shared = read("advice").check("**.source", isSource).parse(sharedAdviceSchema);
  const checked = (file: YamlFile): YamlFile => {
    for (const topic of TOPICS) file.check(`*.${topic}`, keyCheck(shared?.[topic], "advice.yaml"));
    return file.check("**.source", isSource);
  };

  const tables = new TablesBuilder(sources ?? {}, shared);
  const ingredients = folder.yamlIn("checker/ingredients").map(checked);
  const foods = folder.yamlIn("checker/foods").map(checked);
  const brands = checked(read("brands"));
  const rules = checked(read("catalogue"))
    .check("brand", valueCheck([brands], "*.name", "a brand"))
    .parse(catalogueRulesSchema);

  for (const file of ingredients) addIngredients(file, tables, "skin");
  addProducts(
    read("products").check("*.actives.*", valueCheck(ingredients, "*.name", "an ingredient")),
    tables,
  );
  addIngredients(checked(read("terms")), tables, "terms");
  addBrands(brands, tables, rules?.brand);
  const cleared = folder.yamlIn("checker/no-concern");
  for (const file of cleared) addNoConcern(file, tables);
  addStrengths(checked(read("strengths")), tables);
  for (const file of foods) addFoods(file, tables);
  addPreparations(
    read("preparations").check("*.becomes.*", valueCheck(foods, "*.name", "a food")),
    tables,
  );

  const listed = folder.yaml("price-guide.yaml").values("alsoContainVitaminA.*");
  const alsoContainVitaminA = listed.map(({ value }) => value);
  if (rules) addCatalogue({ rules, products, alsoContainVitaminA }, tables);

  const lists = read("words").parse(wordListsSchema);
  const guidelines = folder.has("checker/guidelines.yaml")
    ? read("guidelines").check("*.*", isSource).parse(guidelinesSchema)
    : {};
  if (!lists || !guidelines) return undefined;

  const words = wordTables(lists);
  flagIngredients(lists, tables);
  const isStemless = holdsNoStem(tables, words);
  for (const file of cleared) file.check("names.*", isStemless);
  for (const file of ingredients) checkClearedNames(file, tables, isStemless);
  return tables.finish(words, guidelines);
}

/** Checks the names of each ingredient that carries no warning in pregnancy. */
function checkClearedNames(file: YamlFile, tables: TablesBuilder, check: Check): void {
  const checkCleared: Check = (name) => {
    const rulings = rulingsAt(tables.ingredient(name)?.rulings ?? [], tables);
    return rulings.some((ruling) => ruling.topic === "pregnancy" && ruling.verdict !== "safe")
      ? undefined
      : check(name);
  };
  file.check("*.name", checkCleared).check("*.aliases.*", checkCleared);
}

/** A file that could not be read would make every reference to it look wrong too. */
function keyCheck(record: object | undefined, file: string): Check {
  if (!record) return () => undefined;
  return oneOf(Object.keys(record), `is not in ${file}`, "Add it there, or name another.");
}

function valueCheck(files: YamlFile[], pattern: string, what: string): Check {
  if (!files.every(({ isReadable }) => isReadable)) return () => undefined;
  const names = files.flatMap((file) => file.values(pattern)).map(({ value }) => value);
  return oneOf(names, `is not the name of ${what}`, "Add it, or name another.");
}
