import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readSpreadsheet } from "#scripts/prices/read-spreadsheet.ts";
import { describeFinding } from "#scripts/prices/reading.ts";
import { HEADINGS, workbook, workbookParts, zip } from "../../support/workbook.ts";

const LIPS = "Makeup - Lips";
const LIST = [HEADINGS, ["Balm", LIPS, 28]];
const BALM = { name: "Balm", category: LIPS, price: "$28" };

function read(bytes: Uint8Array, sheet?: string) {
  const { products, problems, warnings } = readSpreadsheet(bytes, sheet);
  return {
    products,
    problems: problems.map(describeFinding).join("\n"),
    warnings: warnings.map(describeFinding).join("\n"),
  };
}

const readPrice = (cell: unknown) => read(workbook({ List: [HEADINGS, ["Balm", LIPS, cell]] }));
const inline = (text: string) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;

it("reads a workbook that LibreOffice saved, with notes, a title, rich text, a formula and a hidden row", () => {
  const file = new URL("../../fixtures/prices-libreoffice.xlsx", import.meta.url);
  const { products, problems, warnings } = read(readFileSync(file));
  expect(problems).toBe("");
  expect(products).toEqual([
    { name: "Crème Balm", category: LIPS, price: "$28.50" },
    { name: "Night Serum", category: "Anti-Aging & Firming - Serums", price: "$142" },
    { name: "Brush Set", category: "Makeup - Brushes", price: "From $1,200" },
  ]);
  expect(warnings).toMatch(/"Price list" is read, not "Notes".*Row 8: "Total.*Hidden rows.*: 6\./s);
});

describe("a price cell", () => {
  it.each([
    [28.499999999999996, "$28.50"],
    ["From $28", "From $28"],
    [[1200, '"$"#,##0.00'], "$1,200"],
    [[28.5, "[$$-409]#,##0.00;[Red]-[$$-409]#,##0.00"], "$28.50"],
    [[28.5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)'], "$28.50"],
    [[28, '#,##0.00" "[$USD]'], "$28"],
    [[28, "@"], "$28"],
    [[1249, "0.00E+00"], "$1,249"],
    [[28.5, "# ?/?"], "$28.50"],
    [{ xml: "><f>D2*2</f><v>56</v>" }, "$56"],
    [{ xml: 't="str"><f>"From $"&amp;D2</f><v>From $9</v>' }, "From $9"],
  ])("%j is %s", (cell, price) => {
    expect(readPrice(cell)).toEqual({ products: [{ ...BALM, price }], problems: "", warnings: "" });
  });

  it.each([
    [[28.5, "$0"], "$28.50", 'holds 28.5 and shows "$29"'],
    [[30.495, "$0.00"], "$30.50", "read as shown"],
  ])("%j is %s, with a warning", (cell, price, warning) => {
    expect(readPrice(cell)).toMatchObject({
      products: [{ price }],
      warnings: expect.stringContaining(warning),
    });
  });

  it.each([
    [[46154, "d-mmm"], 'into a date or a time, "12-May"'],
    [[0.5, "h:mm"], "into a date"],
    [{ xml: 't="d"><v>2026-05-12</v>' }, "into a date"],
    [[28, "[$€-2] 0.00"], "not in US dollars"],
    [[0.28, "0%"], "not a price"],
    [[-28, "0.00;[Red]0.00"], "negative"],
    [[0, '0.00;-0.00;"-"'], "zero"],
    [1.234, "fraction of a cent"],
    [{ xml: 't="e"><f>1/0</f><v>#DIV/0!</v>' }, "error from a formula"],
    [{ xml: "><f>D2*2</f><v></v>" }, "no saved result"],
    [{ xml: 't="b"><v>1</v>' }, "not a price"],
  ])("%j is refused: %s", (cell, cause) => {
    const { problems } = readPrice(cell);
    expect(problems).toMatch(/^Row 2, Price: /);
    expect(problems).toContain(cause);
  });
});

describe("a sheet", () => {
  it("may hold dates and errors in other columns, but not as a name", () => {
    const date = [46154, "m/d"];
    const rows = [[date], HEADINGS, ["Balm", LIPS, 28, date, { xml: 't="e"><v>#N/A</v>' }]];
    expect(read(workbook({ rows }))).toEqual({ products: [BALM], problems: "", warnings: "" });
    expect(read(workbook({ rows: [...rows, [date, LIPS, 9]] })).problems).toMatch(
      /^Row 4, Product Name: .* date/,
    );
  });

  it("may merge a category down, and leave out its cells' addresses", () => {
    const sheet = `<sheetData><row>${HEADINGS.map(inline).join("")}</row>
      <row>${inline("Balm_x000D_")}${inline(LIPS)}<c><v>28</v></c></row>
      <row><c t="inlineStr"><is><r><t>Gl</t></r><r><t>oss</t></r><rPh><t>x</t></rPh></is></c><c/><c><v>28</v></c></row>
      </sheetData><mergeCells><mergeCell ref="B2:B3"/></mergeCells>`;
    expect(read(workbook({ sheet })).products).toEqual([BALM, { ...BALM, name: "Gloss" }]);
  });

  it("may be CSV text pasted into column A", () => {
    const rows = [[], [HEADINGS.join()], [`Balm,${LIPS},28`], [], [`Oil,${LIPS},`]];
    expect(read(workbook({ rows }))).toMatchObject({
      products: [BALM],
      problems: expect.stringMatching(/^Row 5, Price/),
    });
  });

  it("is found behind the summary that Numbers adds, and a hidden list", () => {
    const summary = [["Numbers Sheet Name", "Numbers Table Name", "Excel Worksheet Name"]];
    const old = [HEADINGS, ["Balm", LIPS, 20]];
    const { products, warnings } = read(
      workbook({
        "Export Summary": summary,
        ".Old": old,
        Prices: [["Table 1"], ...LIST],
        Spare: [],
      }),
    );
    expect(products).toEqual([BALM]);
    expect(warnings).toBe(
      'Only the sheet "Prices" is read, not "Export Summary", ".Old" (hidden).',
    );
  });

  it("must be named when two hold a list", () => {
    const two = workbook({ Spring: LIST, Autumn: [HEADINGS, ["Balm", LIPS, 30]] });
    expect(read(two).problems).toMatch(/"Spring", "Autumn".*--sheet/);
    expect(read(two, "autumn").products).toEqual([{ ...BALM, price: "$30" }]);
    expect(read(two, "Autum").problems).toContain('Did you mean "Autumn"?');
  });
});

describe("a file that cannot be read", () => {
  const compound = (stream: string) =>
    Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from(stream, "utf16le")]);

  it.each([
    ["(.xls)", compound("Workbook")],
    ["password", compound("EncryptedPackage")],
    ["Export To > Excel", zip({ "Index/Document.iwa": "" })],
    ["(.ods)", zip({ "content.xml": "" })],
    ["not an Excel workbook", zip({ "list.csv": "" })],
    ["damaged", workbook({ LIST }).subarray(0, 600)],
    ["nothing on any sheet", workbook({ Blank: [] })],
  ])("is refused: %s", (cause, bytes) => {
    expect(read(bytes).problems).toContain(cause);
  });

  it("may be a zip bomb, whatever size it states", () => {
    const bomb = workbook({ Bomb: " ".repeat(17 * 1024 * 1024) });
    bomb.writeUInt32LE(100, bomb.indexOf("PK\x01\x02") + 24);
    expect(read(bomb).problems).toContain("unpacks to over 16 MB");
  });

  it("never gives another price because one byte changed", async () => {
    const whole = zip(workbookParts({ LIST }), 0);
    const price = whole.indexOf("<v>28<") + 3;
    const place = fc.oneof(fc.constant(price), fc.nat(whole.length - 1));
    await fc.assert(
      fc.property(place, fc.integer({ min: 1, max: 7 }), (at, bits) => {
        const { products, problems } = read(
          whole.map((byte, i) => (i === at ? byte ^ bits : byte)),
        );
        expect(products).toEqual(problems ? [] : [BALM]);
      }),
      { numRuns: 300 },
    );
  });
});
