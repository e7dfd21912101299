import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { importPrices } from "#scripts/prices/import-command.ts";
import { writeAtomically } from "#scripts/prices/price-files.ts";
import { HEADINGS, workbook } from "../../support/workbook.ts";

const BALM = '"Balm","Makeup - Lips","$28"';
const SERUM = '"Night Serum","Anti-Aging & Firming - Serums","$100"';
const SERUM_AGAIN = '"Night Serum","Dry Skin & Hydration - Serums","$100"';
const SCREEN = '"Screen","Sun Protection & Defense - Mists","$40"';
const ROWS = [BALM, SERUM, SERUM_AGAIN, SCREEN];

let root: string;
const content = (name = "") => join(root, "content", name);
const list = () => fs.readFileSync(content("products.csv"), "utf8");
const csv = (rows: string[]) =>
  `\uFEFF${["Product Name,Category,Price", ...rows].join("\r\n")}\r\n`;

function run(args: string[], env: Record<string, string> = {}) {
  return importPrices({ args, env: { INIT_CWD: root, ...env }, contentRoot: content() });
}

function importRows(rows: string[], ...flags: string[]) {
  fs.writeFileSync(join(root, "edited.csv"), csv(rows));
  return run(["edited.csv", ...flags]);
}

function expectRefusal(outcome: unknown, cause: string, exitCode = 1) {
  expect(outcome).toEqual({ exitCode, output: expect.stringContaining(cause) });
  expect(list()).toBe(csv(ROWS));
}

beforeEach(() => {
  root = fs.mkdtempSync(join(tmpdir(), "prices-"));
  fs.mkdirSync(content("services"), { recursive: true });
  fs.writeFileSync(content("products.csv"), csv(ROWS));
  fs.writeFileSync(content("services/facial.yaml"), "products:\n  - name: Night Serum\n");
});

afterEach(() => fs.rmSync(root, { recursive: true }));

describe("an import", () => {
  it.each([[[]], [["--replace"]]])("of the export in any order changes nothing %j", (flags) => {
    expect(importRows(ROWS.toReversed(), ...flags).output).toMatch(/^No changes/);
    expect(list()).toBe(csv(ROWS));
  });

  it("of a filtered export reprices every row of a product and removes nothing", () => {
    const { exitCode, output } = importRows([SERUM.replace("$100", "110.5")]);
    expect(exitCode).toBe(0);
    expect(output).toContain("Changed (1)\n  Night Serum: $100 -> $110.50");
    expect(output).toMatch(/price-guide\.yaml.*"updated".*"sample: true".*npm run deploy/s);
    expect(list()).toBe(csv(ROWS).replaceAll("$100", "$110.50"));
    expect(fs.readdirSync(content())).toEqual(["products.csv", "services"]);
  });

  it("of the list less one row names that row, and how to remove it", () => {
    expect(importRows(ROWS.slice(1)).output).toMatch(
      /^Not in the file, and kept \(1\)\n {2}Balm .*--replace.*No changes/s,
    );
    expect(list()).toBe(csv(ROWS));
  });

  it("takes the named sheet of a workbook", () => {
    const sheet = (price: number) => [HEADINGS, ["Balm", "Makeup - Lips", price]];
    fs.writeFileSync(join(root, "list.xlsx"), workbook({ Old: sheet(27), "This year": sheet(30) }));
    expectRefusal(run(["list.xlsx"]), "--sheet");
    expect(run(["list.xlsx", "--sheet", "this year"]).output).toContain("Balm: $28 -> $30");
    expect(list()).toBe(csv(ROWS).replace("$28", () => "$30"));
  });

  it("adds and removes with --replace", () => {
    const { output } = importRows([SERUM, SCREEN, "Gel,makeup – eyes,9"], "--replace");
    expect(output).toContain("Added (1)\n  Gel (Makeup - Eyes): $9");
    expect(output).toContain("Removed (2)\n  Balm (Makeup - Lips): $28");
    expect(list()).toBe(csv([SERUM, SCREEN, '"Gel","Makeup - Eyes","$9"']));
  });

  it("writes nothing in a dry run, even when npm has taken the flag", () => {
    const outcome = importRows(["Balm,Makeup - Lips,30"], "--dry-run");
    expect(outcome.output).toMatch(/Balm: \$28 -> \$30.*nothing was written/s);
    expect(run(["edited.csv"], { npm_config_dry_run: "true" })).toEqual(outcome);
    expect(list()).toBe(csv(ROWS));
  });

  it.each([
    ["$42", false],
    ["$42.01", true],
    ["$14", false],
    ["$13.99", true],
  ])("from $28 to %s warns: %s", (price, warns) => {
    const { output } = importRows([BALM.replace("$28", () => price)]);
    expect(output.includes("more than half")).toBe(warns);
    expect(list()).toContain(price);
  });

  it("keeps the spelling that pages use", () => {
    const { output } = importRows(["NIGHT serum,Anti-Aging & Firming - Serums,90"], "--replace");
    expect(output).toContain('"NIGHT serum" is read as "Night Serum"');
    expect(list()).toBe(csv([SERUM.replace("$100", "$90")]));
  });

  it("warns that a moved or renamed product also stays where it was", () => {
    const { output } = importRows(["Screen,Makeup - Face,40", "Balms,Makeup - Lips,28"]);
    expect(output).toContain('"Screen" gains a category and also stays under Sun Protection');
    expect(output).toContain('"Balms" is added as a new product. Did you mean "Balm"?');
    expect(list()).toContain(csv(ROWS));
  });
});

describe("a refusal leaves the list whole", () => {
  it("when one row among good ones is faulty", () => {
    expectRefusal(importRows(["Balm,Makeup - Lips,30", "Gel,Makeup - Eyes,"]), "Row 3, Price");
  });

  it("when a whole column is faulty, and shows the first hundred rows", () => {
    expectRefusal(importRows(Array.from({ length: 130 }, () => "Gel,Eyes,9")), "and 30 more");
  });

  it("when a page names a product that would go", () => {
    const cause = '"Night Serum" would be removed, but content/services/facial.yaml:2 names it';
    expectRefusal(importRows([BALM], "--replace"), cause);
  });

  it("when a page that may name a product cannot be read", () => {
    fs.writeFileSync(content("services/facial.yaml"), "products: [");
    expectRefusal(importRows([BALM], "--replace"), "content/services/facial.yaml");
  });

  it("when the two lists break a rule only together", () => {
    expectRefusal(importRows(["Screen,General Wellness & Support - Elixirs,40"]), "is swallowed");
  });

  it("when the file is missing, a folder or too large", () => {
    fs.writeFileSync(join(root, "large.csv"), Buffer.alloc(6 * 1024 * 1024, "a"));
    expectRefusal(run(["gone.csv"]), "no such file");
    expectRefusal(run(["content"]), "It is a folder");
    expectRefusal(run(["large.csv"]), "over 5 MB");
  });

  it("when the command is mistyped", () => {
    expectRefusal(importRows([SERUM], "--dryrun"), 'Did you mean "--dry-run"?', 2);
    expectRefusal(importRows([SERUM], "--replace=false"), "not an option", 2);
    expectRefusal(importRows([SERUM], "--sheet"), "sheet's name", 2);
    expectRefusal(run(["my", "prices.csv"]), "Name one file", 2);
    expectRefusal(run([]), "Usage:", 2);
  });

  it("when the write fails, and leaves no draft behind", () => {
    expect(() => writeAtomically(content("services"), "text")).toThrow("Cannot write");
    expect(fs.readdirSync(content())).toEqual(["products.csv", "services"]);
  });
});

describe.each([
  ["faulty", () => fs.appendFileSync(content("products.csv"), "Gel,Makeup - Eyes,free")],
  ["empty", () => fs.writeFileSync(content("products.csv"), "")],
  ["missing", () => fs.rmSync(content("products.csv"))],
])("a current list that is %s", (_, damage) => {
  beforeEach(damage);

  it("is mended by --replace alone", () => {
    expect(importRows(ROWS)).toEqual({ exitCode: 1, output: expect.stringContaining("--replace") });
    expect(importRows(ROWS, "--replace").exitCode).toBe(0);
    expect(list()).toBe(csv(ROWS));
  });

  it("is not mended by a list that lacks a product which a page names", () => {
    expect(importRows([BALM], "--replace").output).toContain('"Night Serum" would be removed');
  });
});
