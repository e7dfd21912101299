import { renameSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { doubtCategories } from "#scripts/content/faq-categories.ts";
import { findLostCautions, findUnlistedCautions } from "#scripts/content/product-cautions.ts";
import { namesProduct } from "#scripts/content/product-prose.ts";
import { copyContent } from "../../support/content-copy.ts";

describe("an FAQ's category", () => {
  const used = ["Toxin Injections", "Safety", "Pricing", "Vamp", "Skin Concerns", "MIC B-12"];
  const doubts = (category: string, isNew = false) =>
    doubtCategories(
      [
        { category, isNew },
        ...[...used, ...used].map((each) => ({ category: each, isNew: false })),
      ],
      ["Our Team"],
    );

  test.each([
    ["Toxin injection", "Toxin Injections"],
    ["Toxin Injectons", "Toxin Injections"],
    ["Injections, toxin", "Toxin Injections"],
    ["Saftey", "Safety"],
    ["Prices", "Pricing"],
    ["MIC B12", "MIC B-12"],
    ["Our teams", "Our Team"],
  ])("%s is a slip for %s, unless the owner says otherwise", (typed, meant) => {
    expect(doubts(typed)).toMatchObject([
      {
        use: { category: typed },
        isSlip: true,
        message: expect.stringContaining(`Write "${meant}"`),
      },
    ]);
    expect(doubts(typed, true)).toEqual([]);
  });

  test.each(["Parking", "Camp", "Skin Care", "Toxin"])(
    "%s starts a topic, with a note",
    (typed) => {
      expect(doubts(typed)).toMatchObject([{ isSlip: false }]);
    },
  );

  test.each(["toxin injections", "Our Team"])("%s joins its topic", (typed) => {
    expect(doubts(typed)).toEqual([]);
  });
});

test.each([
  ["Try Correct and Renew for aging.", "Renew", true],
  ["Renew is our strongest serum.", "Renew", true],
  ["Osmosis Renew", "Renew", true],
  ["Renew your membership by text.", "Renew", false],
  ["Ask about Renewal.", "Renew", false],
  ["Recovery is quick.", "Recovery", false],
  ["Your Recovery Plan", "Recovery", false],
  ["We suggest Quench Plus.", "Quench", false],
  ["We suggest Quench Plus or Quench.", "Quench", true],
  ["Catalyst AC-11 (new) firms.", "Catalyst AC-11 (new)", true],
])("whether %j names %s: %s", (text, name, expected) => {
  expect(namesProduct(text, name, ["Quench Plus"])).toBe(expected);
});

describe("a caution", () => {
  const row = (name: string, sub: string) => ({ name, category: `A - ${sub}`, price: "$1" });
  const lists = { vitaminA: ["Dawn Gold"], supplements: ["Vigor"], serums: ["Dawn"] };

  test("holds while one row, the name or the list gives it", () => {
    const products = [
      row("Vigor", "Kits"),
      row("Vigor", "Elixirs"),
      row("Dawn Gold", "Serums"),
      row("Dawn Cleansing Milk", "Cleansers"),
    ];
    expect(findLostCautions(products, lists)).toEqual([]);
    expect(findUnlistedCautions(products, lists)).toEqual([]);
  });

  test("that only the price list knows of is pointed out", () => {
    const products = [row("Dusk Retinol", "Serums"), row("Zest", "Internal Support")];
    expect(findUnlistedCautions(products, lists)).toMatchObject([
      { list: "alsoContainVitaminA", message: expect.stringContaining("Dusk Retinol") },
      { list: "supplements", message: expect.stringContaining("Zest") },
    ]);
  });
});

test("the build refuses a lost caution, a gone product, a second topic and a misnamed file", async () => {
  const project = copyContent();
  const add = (file: string, lines: string) =>
    project.edit(`content/${file}`, (text) => text + lines);
  add("products.csv", "Dawn Serum,Makeup - Face,$5\nVigor,Makeup - Face,$5\n");
  add("product-names.yaml", "- Moon Dust\n");
  project.edit("content/checker/catalogue.yaml", (text) =>
    text.replace("vitaminASerums: [", "$&Dawn, Dusk, "),
  );
  project.edit("content/price-guide.yaml", (text) =>
    text
      .replace("alsoContainVitaminA:\n", "$&  - Noon Vitamin A Serum\n")
      .replace("supplements:\n", "$&  - Vigor\n"),
  );
  project.write(
    "content/faqs/zz.yaml",
    [
      "- { question: One?, category: Zebra Care, answer: Try Dawn or Dusk at night. }",
      "- { question: Two?, category: Zebra Care, answer: Moon Dust helps. }",
      "- { question: Three?, category: Zebra cares, answer: Yes., keywords: [Moon Dust] }",
    ].join("\n"),
  );
  renameSync(
    join(project.root, "content/visit.yaml"),
    join(project.root, "content/visit.yaml.txt"),
  );

  expect(await project.mistakes()).toEqual([
    expect.stringMatching(/^faqs\/zz.yaml:1 .*names "Dusk", which is no longer/),
    expect.stringMatching(/^faqs\/zz.yaml:2 .*names "Moon Dust", which is no longer/),
    expect.stringMatching(/^faqs\/zz.yaml:3 .*second topic beside "Zebra Care"/),
    expect.stringMatching(/^price-guide.yaml:\d+ .*"Dawn Serum".*no pregnancy caution/),
    expect.stringMatching(/^price-guide.yaml:\d+ .*"Noon Vitamin A Serum".*its caution/),
    expect.stringMatching(/^price-guide.yaml:\d+ .*"Vigor".*lose its supplement caution/),
    expect.stringMatching(/^visit.yaml.txt:1 .*named visit.yaml/),
  ]);
});
