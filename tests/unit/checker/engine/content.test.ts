import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { stringify } from "yaml";
import type { Product } from "#app/catalog/product.ts";
import { analyze } from "#app/features/checker/engine/analyze.ts";
import { toResponse } from "#app/features/checker/to-response.ts";
import { openFolder } from "#scripts/content/disk-folder.ts";
import { readEvidence } from "#scripts/content/read-checker.ts";

const advice = {
  "no concern": { verdict: "safe", reason: "Nothing is known against it." },
  avoid: { verdict: "not safe", reason: "It harms.", source: "study" },
  ask: { verdict: "use with caution", reason: "Ask first." },
};
const lists =
  "question cooking swallowing dosing skinCare qualifiers prose lookAlikes oftenSwallowed edible pharmacyNames".split(
    " ",
  );

const FILES = {
  "price-guide": { alsoContainVitaminA: ["Starter Kit"] },
  "checker/sources": { study: { title: "A study", url: "https://example.com/study" } },
  "checker/advice": { acne: advice, pregnancy: advice, oncology: advice },
  "checker/ingredients/all": [
    { name: "quuxol", aliases: ["quux acid"], stems: ["quux"], pregnancy: "avoid" },
  ],
  "checker/no-concern/all": { names: ["Water | Aqua", "Planta Ficta (Blorp) Seed Oil"] },
  "checker/foods/all": [{ name: "blorpberry", pregnancy: "ask" }],
  "checker/terms": [],
  "checker/strengths": [],
  "checker/preparations": [],
  "checker/products": [{ name: "Quuxagel", actives: ["quuxol"] }],
  "checker/brands": [{ name: "Acme", price: "Premium" }],
  "checker/catalogue": {
    brand: "Acme",
    vitaminASerums: ["Dawn"],
    vitaminA: { pregnancy: "avoid" },
    swallowed: { pregnancy: "ask" },
  },
  "checker/words": Object.fromEntries(lists.map((list) => [list, "please"])),
};

const product = (name: string, sub: string) => ({ name, category: `A - ${sub}`, price: "$1" });

function build(changes: Record<string, unknown> = {}, products: Product[] = []) {
  const root = mkdtempSync(join(tmpdir(), "checker-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, data] of Object.entries({ ...FILES, ...changes })) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, `${name}.yaml`), stringify(data));
  }
  const folder = openFolder(root);
  const tables = readEvidence({ folder, products });
  return {
    problems: folder.problems,
    check: (input: string) => tables && toResponse(analyze(input, tables), tables.guidelines),
  };
}

describe("building the evidence tables", () => {
  it("gives a product its active's finding and source", () => {
    const { problems, check } = build();
    expect(problems).toEqual([]);
    expect(check("Quuxagel")?.findings).toMatchObject([
      { name: "quuxol", source: "https://example.com/study", sourceTitle: "A study" },
    ]);
  });

  it("clears a label with an unrated name only against guidelines, and cites them", () => {
    const label = "Water, Blorp Oil, Sodium Blorpate";
    expect(build().check(label)).toMatchObject({
      pregnancySafe: "unknown",
      nursingSafe: "unknown",
    });
    expect(build({ "checker/guidelines": { pregnancy: ["study"] } }).check(label)).toMatchObject({
      pregnancySafe: "safe",
      nursingSafe: "unknown",
      findings: [{ topic: "pregnancy", isGuideline: true, sourceTitle: "A study" }],
    });
  });

  it("goes no further than caution for acne on a whole label", () => {
    const { check } = build({ "checker/ingredients/more": [{ name: "zorbane", acne: "avoid" }] });
    expect(check("zorbane")?.isAcneSafe).toBe("not safe");
    expect(check("Water, Zorbane")?.isAcneSafe).toBe("use with caution");
  });

  it("derives the other ways to write a name", () => {
    const { check } = build();
    expect(check("Aqua, Planta Ficta Seed Oil, Blorp Oil")?.label?.recognised).toBe(3);
    expect(check("blorpberries")?.isFood).toBe(true);
  });

  it("judges whatever the price list holds, and a serum that has left it", () => {
    const { check } = build({}, [
      product("Sleep, Deep", "Elixirs"),
      product("Starter Kit", "Kits"),
      product("Quuxol Peel", "Masks"),
      product("Dew", "Mists"),
    ]);
    const names = ["Sleep, Deep", "Starter Kit", "Quuxol Peel", "Dew", "Dawn"];
    expect(names.map((name) => check(`Acme ${name}`)?.pregnancySafe)).toEqual([
      "use with caution",
      "not safe",
      "not safe",
      "unknown",
      "not safe",
    ]);
  });

  it.each([
    ["ingredients/more", [{ name: "other", aliases: ["Quux-Acid"] }], 'belongs to "quuxol"'],
    ["no-concern/more", { names: ["AQUA"] }, 'belongs to "Water"'],
    ["no-concern/more", { names: ["Sodium Diquuxate"] }, "spelled like quuxol"],
    [
      "ingredients/more",
      [{ name: "other", aliases: ["quuxyl ether"], pregnancy: "no concern" }],
      "spelled like quuxol",
    ],
    ["guidelines", { pregnancy: ["stud"] }, "not in sources.yaml"],
    ["ingredients/more", [{ name: "other", acne: "avod" }], "not in advice.yaml"],
    ["foods/more", [{ name: "pie", pregnancy: { ...advice.avoid, source: "x" } }], "sources.yaml"],
    ["foods/more", [{ name: "pie" }], "give a verdict"],
    ["products", [{ name: "Gel", actives: ["water"] }], "not the name of an ingredient"],
    ["strengths", [{ ingredients: ["zorb"], above: 5 }], "not the name of an ingredient"],
    ["preparations", [{ name: "raw", becomes: { fish: "sashimi" } }], "not the name of a food"],
  ])("reports a mistake in %s: %j", (name, data, message) => {
    expect(build({ [`checker/${name}`]: data }).problems).toMatchObject([
      { file: `checker/${name}.yaml`, message: expect.stringContaining(message) },
    ]);
  });
});
