import type { XmlElement } from "@rgrove/parse-xml";
import { getFormatFromId } from "numfmt";
import { byteText } from "../../bytes.ts";
import type { Reading } from "../reading.ts";
import { readSheet, type SheetRow } from "./read-sheet.ts";
import { DAMAGED, Unreadable } from "./unreadable.ts";
import { readXml, richText, select } from "./xml.ts";
import { Zip } from "./zip.ts";

export const MAX_WORKBOOK_BYTES = 25 * 1024 * 1024;
const FIRST_CUSTOM_FORMAT = 164;

const SAVE_AS = 'choose File > Save As, pick "Excel Workbook (.xlsx)" and use that file.';
const TOO_LARGE = "This workbook is over 25 MB. Copy the list into a new one, without pictures.";
const OLD_EXCEL = `This is an old Excel workbook (.xls). In Excel, ${SAVE_AS}`;
const ENCRYPTED =
  "This workbook is protected by a password. Open it, remove the password (in Excel, File > Info > Protect Workbook), and save a copy.";
const NOT_A_WORKBOOK = "This is a zip file or another kind of document, not an Excel workbook.";

/** Other programs' files are zips too, each told by a part that only it has. */
const OTHER_ZIPS = Object.entries({
  "Index/Document.iwa": "This is a Numbers file. In Numbers, choose File > Export To > Excel.",
  "content.xml": `This is an OpenDocument file (.ods). In LibreOffice, ${SAVE_AS}`,
  "xl/workbook.bin": `This is a binary Excel workbook (.xlsb). In Excel, ${SAVE_AS}`,
});

export interface Sheet {
  name: string;
  isHidden: boolean;
  rows: SheetRow[];
}

/** Told by its first bytes, because people rename files. */
export function isWorkbook(bytes: Uint8Array): boolean {
  return /^(PK\p{Cc}{2}|\xD0\xCF\p{Cc}\xE0)/u.test(byteText(bytes.subarray(0, 4)));
}

export function readWorkbook(bytes: Uint8Array): Reading<Sheet[]> {
  if (bytes.length > MAX_WORKBOOK_BYTES) return { fault: TOO_LARGE };
  if (bytes[0] === 0xd0) {
    // A password wraps an .xlsx in the container of an .xls, whose names are UTF-16.
    const isEncrypted = byteText(bytes).includes("EncryptedPackage".split("").join("\0"));
    return { fault: isEncrypted ? ENCRYPTED : OLD_EXCEL };
  }
  try {
    return { value: readSheets(new Zip(bytes)) };
  } catch (error) {
    // Damage shows in many ways: a bad offset, a bad deflate stream or bad XML.
    return { fault: error instanceof Unreadable ? error.message : DAMAGED };
  }
}

function readSheets(zip: Zip): Sheet[] {
  const other = OTHER_ZIPS.find(([part]) => zip.has(part));
  if (other) throw new Unreadable(other[1]);
  const main = readLinks(zip, "").find(({ type }) => type === "officeDocument");
  const workbook = main && readXml(zip, main.path);
  if (!main || !workbook?.name.endsWith("workbook")) throw new Unreadable(NOT_A_WORKBOOK);

  const links = readLinks(zip, main.path);
  const part = (wanted: string): XmlElement | undefined => {
    const link = links.find(({ type, path }) => type === wanted && zip.has(path));
    return link && readXml(zip, link.path);
  };
  const shared = {
    strings: select(part("sharedStrings"), "si").map(richText),
    formats: readNumberFormats(part("styles")),
  };
  return select(workbook, "sheets/sheet").flatMap(({ attributes }) => {
    const id = Object.entries(attributes).find(([name]) => name.endsWith(":id"))?.[1];
    const link = links.find((each) => each.id === id);
    if (link?.type !== "worksheet") return [];
    return {
      name: attributes.name ?? "",
      isHidden: (attributes.state ?? "visible") !== "visible",
      rows: readSheet(readXml(zip, link.path), shared),
    };
  });
}

/** The parts that a part refers to. Those of "" are the package's own. */
function readLinks(zip: Zip, part: string): { id: string; type: string; path: string }[] {
  const list = part.replace(/[^/]*$/, "_rels/$&.rels");
  if (!zip.has(list)) return [];
  return select(readXml(zip, list), "Relationship")
    .map(({ attributes }) => attributes)
    .filter(({ TargetMode }) => TargetMode !== "External")
    .map(({ Id = "", Type = "", Target = "" }) => ({
      id: Id,
      type: Type.replace(/.*\//, ""),
      path: decodeURIComponent(new URL(Target, `file:///${part}`).pathname.slice(1)),
    }));
}

/** The number format of each cell style. */
function readNumberFormats(styles: XmlElement | undefined): string[] {
  const custom = new Map(
    select(styles, "numFmts/numFmt").map(({ attributes }) => [
      attributes.numFmtId,
      attributes.formatCode,
    ]),
  );
  return select(styles, "cellXfs/xf").map(
    ({ attributes: { numFmtId = "0" } }) =>
      custom.get(numFmtId) ||
      (Number(numFmtId) < FIRST_CUSTOM_FORMAT && getFormatFromId(Number(numFmtId), "en-US")) ||
      "General",
  );
}
