import { strToU8, zipSync } from "fflate";

export const HEADINGS = ["Product Name", "Category", "Price"];

const TYPES = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** Text, a number, a number with a format, or a cell's own XML after its address. */
type Cell = string | number | [number, string] | { xml: string };
/** Rows, or all the XML inside `<worksheet>`. */
type Sheet = Cell[][] | string;

const escape = (text: string) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");

const links = (targets: [type: string, target: string][]) =>
  `<Relationships>${targets.map(([type, target], i) => `<Relationship Id="r${i}" Type="${TYPES}/${type}" Target="${target}"/>`).join("")}</Relationships>`;

/** The parts of an .xlsx, laid out as Excel does. A sheet whose name starts with "." is hidden. */
export function workbookParts(sheets: Record<string, Sheet>): Record<string, string> {
  const strings: string[] = [];
  const formats: string[] = [];
  const cellXml = (cell: Cell) => {
    if (typeof cell === "string") return `t="s"><v>${strings.push(cell) - 1}</v>`;
    if (typeof cell === "number") return `><v>${cell}</v>`;
    return Array.isArray(cell) ? `s="${formats.push(cell[1])}"><v>${cell[0]}</v>` : cell.xml;
  };
  const rowXml = (cells: Cell[], i: number) =>
    `<row r="${i + 1}">${cells.map((cell, j) => `<c r="${"ABCDEF"[j]}${i + 1}" ${cellXml(cell)}</c>`).join("")}</row>`;
  const parts = Object.values(sheets).map((sheet, i) => [
    `xl/worksheets/sheet${i}.xml`,
    `<worksheet>${typeof sheet === "string" ? sheet : `<sheetData>${sheet.map(rowXml).join("")}</sheetData>`}</worksheet>`,
  ]);
  const names = Object.keys(sheets);
  return {
    ...Object.fromEntries(parts),
    "_rels/.rels": links([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `<workbook xmlns:r="${TYPES}"><sheets>${names.map((name, i) => `<sheet name="${escape(name)}" state="${name.startsWith(".") ? "hidden" : "visible"}" r:id="r${i}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": links([
      ...names.map((_, i): [string, string] => ["worksheet", `worksheets/sheet${i}.xml`]),
      ["sharedStrings", "sharedStrings.xml"],
      ["styles", "/xl/styles.xml"],
    ]),
    "xl/sharedStrings.xml": `<sst>${strings.map((text) => `<si><t>${escape(text)}</t></si>`).join("")}</sst>`,
    "xl/styles.xml": `<styleSheet><numFmts>${formats.map((code, i) => `<numFmt numFmtId="${164 + i}" formatCode="${escape(code)}"/>`).join("")}</numFmts><cellXfs><xf numFmtId="0"/>${formats.map((_, i) => `<xf numFmtId="${164 + i}"/>`).join("")}</cellXfs></styleSheet>`,
  };
}

export function zip(parts: Record<string, string>, level: 0 | 1 = 1) {
  const files = Object.entries(parts).map(([path, text]) => [path, strToU8(text)]);
  return Buffer.from(zipSync(Object.fromEntries(files), { level, mtime: "2026-01-01" }));
}

export const workbook = (sheets: Record<string, Sheet>) => zip(workbookParts(sheets));
