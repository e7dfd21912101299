import { byteText, joinBytes, textBytes } from "../bytes.ts";
import type { Reading } from "./reading.ts";

const SAVE_AS_CSV =
  'In Excel, choose File > Save As, pick "CSV UTF-8 (Comma delimited)" and use that file.';

/** Told by their first bytes, because people rename a workbook to .csv. */
const OTHER_FORMATS = [
  {
    start: /^PK\p{Cc}{2}/u,
    fault: `This is a workbook (.xlsx, .numbers or .ods) or a zip file, not CSV. ${SAVE_AS_CSV} In Numbers, choose File > Export To > CSV.`,
  },
  { start: /^\xD0\xCF/, fault: `This is an Excel workbook (.xls), not CSV. ${SAVE_AS_CSV}` },
  { start: /^%PDF-/, fault: `This is a PDF, not CSV. ${SAVE_AS_CSV}` },
  { start: /^\{\\rtf/, fault: `This is a rich text document, not CSV. ${SAVE_AS_CSV}` },
  {
    start: /^(\xEF\xBB\xBF)?\s*<(\?xml|!doctype|html|table)/i,
    fault: `This is a web page or an XML file, not CSV. ${SAVE_AS_CSV}`,
  },
];

/** What English, French or Spanish text looks like when read in the wrong 8-bit encoding. */
const UNLIKELY_TEXT = [
  /[^\s -~áàâäãåæçéèêëíîïñóôöõøœúùûüßÁÀÄÅÇÉÈÊÑÓÖÜ–—‘’“”…•®™©°½¼¾×€£]/g,
  /\p{Ll}[À-Þ]|[À-Þ](?<=\p{L}.)\p{Ll}/gu,
  /(?<!\p{L})[Á-ÖØ-Þá-öø-ÿ](?!\p{L})/gu,
  /\p{Ll}[‘“”•®™©]\p{Ll}/gu,
];

export interface Decoded {
  text: string;
  /** Another encoding would give different text that looks just as likely. */
  isGuess: boolean;
}

/** The text of a file in any encoding that a spreadsheet saves, with "\n" for every line end. */
export function decodeText(bytes: Uint8Array): Reading<Decoded> {
  const head = byteText(bytes.subarray(0, 64));
  const otherFormat = OTHER_FORMATS.find(({ start }) => start.test(head));
  if (otherFormat) return { fault: otherFormat.fault };

  const utf16 = decodeUtf16(bytes);
  const { text, isGuess } = utf16 ? { text: utf16, isGuess: false } : decodeEightBit(bytes);
  if (text.includes("\0")) return { fault: `This file cannot be read as text. ${SAVE_AS_CSV}` };
  // Old Windows tools end a file with Ctrl-Z.
  return { value: { text: text.replace(/\uFEFF|\cZ/g, "").replace(/\r\r?\n|\r/g, "\n"), isGuess } };
}

/** Without a byte order mark, UTF-16 shows in the zero byte beside each Latin letter. */
function decodeUtf16(bytes: Uint8Array): string | undefined {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) {
    return new TextDecoder("utf-16le").decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) {
    return new TextDecoder("utf-16be").decode(bytes);
  }
  return undefined;
}

/** Line by line, because an older editor may have added rows to a UTF-8 file. */
function decodeEightBit(bytes: Uint8Array): Decoded {
  const whole = decodeUtf8(bytes);
  if (whole !== undefined) return { text: whole, isGuess: false };
  const lines = byteText(bytes)
    .split(/(?<=[\r\n]|^\xEF\xBB\xBF)/)
    .map(textBytes);

  // Excel's plain "CSV" is Windows-1252 on Windows and Mac Roman on a Mac, and does not say which.
  const sample = joinBytes(lines.filter((line) => decodeUtf8(line) === undefined));
  const macLead = oddities(sample, "windows-1252") - oddities(sample, "macintosh");
  const legacy = new TextDecoder(macLead > 0 ? "macintosh" : "windows-1252");
  const text = lines.map((line) => decodeUtf8(line) ?? legacy.decode(line)).join("");
  return { text, isGuess: macLead === 0 };
}

function decodeUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function oddities(sample: Uint8Array, encoding: string): number {
  const text = new TextDecoder(encoding).decode(sample);
  return UNLIKELY_TEXT.reduce((sum, pattern) => sum + (text.match(pattern)?.length ?? 0), 0);
}
