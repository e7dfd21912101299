import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { MAX_BYTES, readPriceList } from "#scripts/prices/read-price-list.ts";

const HEADER = "Product Name,Category,Price";
const BALM = "Balm,Makeup - Lips,$28";

function problemsIn(...lines: string[]) {
  return readPriceList(Buffer.from(lines.join("\r\n"))).problems;
}

describe("a faulty row", () => {
  it.each([
    ["Oil,Makup - Lips,9", 'Did you mean "Makeup - Lips"?'],
    ["Oil,Makeup - Lip,9", 'Did you mean "Makeup - Lips"?'],
    ["Oil,Anti-Aging - Serums,9", 'Did you mean "Anti-Aging & Firming'],
    ["Oil,Acne - Cleansers,9", 'Did you mean "Acne & Blemish Control - Cleansers"?'],
    ["Oil,Acne-Cleanser,9", 'Did you mean "Acne & Blemish Control - Cleansers"?'],
    ["Oil,Sunscreen - Mist,9", 'Did you mean "Sun Protection & Defense - Mists"?'],
    ["Oil,Hydration: Body,9", 'Did you mean "Dry Skin & Hydration - Body Care"?'],
    ["Oil,Wellness - Gummies,9", 'After "General Wellness & Support - ", put one of'],
    ["Oil,Oily Skin - Cleansers,9", "Start with one of: Acne"],
    ["Oil,Makeup,9", 'After "Makeup - ", put one of: Serums'],
    ["Oil,Garden - Hoses,9", "Start with one of: Acne"],
    ["Oil,,9", "category is missing"],
    ["Total Eye Cream,,9", "category is missing"],
    ["Oil,,", "missing"],
    ["Oil,Makeup - Lips", "price is missing"],
    [",Makeup - Lips,9", "name is missing"],
    ["#REF!,Makeup - Lips,9", "error from a formula"],
    ["CrÃ¨me,Makeup - Lips,9", "garbled"],
    ["BALM,Makeup - Face,$30", "two prices: $28 in row 2 and $30 in row 3"],
    ["Balm,Makeup - Lips,From $28", "two prices"],
    ["Oil,Makeup - Lips,$1,200", 'quotation marks: "$1,200"'],
    ["Oil,Makeup - Lips,142,50", 'quotation marks: "142,50"'],
    ["Oil, large,Makeup - Lips,9", "beyond the last column"],
    ['"Oil,Makeup - Lips,9', "not closed"],
    ['"Oil","Makeup - Lips","9\n"Gel","Makeup - Lips","9"', "not closed"],
    ["Drops,Sun Protection & Defense - Elixirs,9", "is swallowed"],
    ["Drops,Sun Protection & Defense - Internal Support,9", "is swallowed"],
    ["UV Elixir,Sun Protection & Defense - Mists,9", "is swallowed"],
    ["Drops,Sun Protection & Defense - Mists,9\nDrops,Makeup - Elixirs,9", "is swallowed"],
  ])("%j: %s", (row, cause) => {
    expect(problemsIn(HEADER, BALM, row)[0]).toMatchObject({
      line: 3,
      message: expect.stringContaining(cause),
    });
  });

  it.each([
    [`${BALM},`, "Oil,Makeup - Lips,$1,200,"],
    [BALM, "Oil,Makeup - Lips,$1,200"],
  ])("is caught when half of a price slides into an extra column", (first, second) => {
    expect(problemsIn(`${HEADER},Notes`, first, second)).toMatchObject([
      { line: 3, message: expect.stringContaining("split in two") },
    ]);
  });

  it("is reported with all the others, each at the row that Excel shows", () => {
    const rows = ['"Two\nlines",Makeup - Lips,9', "", "Oil,Lips,-1", "Gel,Makeup - Eyes,"];
    expect(problemsIn("sep=,", "Spring list", HEADER, ...rows)).toMatchObject([
      { line: 5, field: "Category" },
      { line: 5, field: "Price" },
      { line: 6, field: "Price" },
    ]);
  });
});

describe("a faulty file", () => {
  it.each([
    ["", "empty"],
    ["\uFEFF\r\n,,\r\n", "empty"],
    [HEADER, "no products"],
    [BALM, "no headings"],
    [`Product Name,Category,Cost\n${BALM}`, 'no "Price" column'],
    [`${HEADER},price\n${BALM},$30`, '2 columns are headed "Price"'],
    [`"${HEADER}\n${BALM}`, "not closed"],
    ["PK\x03\x04\x14\0", "Save As"],
    ["%PDF-1.7", "PDF"],
    ["<html><table>", "web page"],
    ["GIF89a\x01\0\x01\0", "cannot be read as text"],
  ])("%j: %s", (text, cause) => {
    expect(problemsIn(text)).toMatchObject([{ line: 1, message: expect.stringContaining(cause) }]);
  });

  it("may be an old Excel workbook", () => {
    const { problems } = readPriceList(Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1));
    expect(problems[0]?.message).toContain("(.xls)");
  });

  it("is one byte over 5 MB", () => {
    const full = `${HEADER}\n${BALM}`.padEnd(MAX_BYTES);
    expect(problemsIn(full)).toEqual([]);
    expect(problemsIn(`${full} `)[0]?.message).toContain("over 5 MB");
  });

  it("gives products or a problem, whatever its bytes", async () => {
    const pieces = fc.constantFrom(HEADER, BALM, "sep=", ...'",;\t\r\n\\]^1$'.split(""));
    const text = fc.string({ unit: pieces, maxLength: 30 }).map((file) => Buffer.from(file));
    await fc.assert(
      fc.property(fc.oneof(text, fc.uint8Array()), (bytes) => {
        const { products, problems } = readPriceList(bytes);
        expect(products.length + problems.length).toBeGreaterThan(0);
      }),
      { numRuns: 1000 },
    );
  });
});
