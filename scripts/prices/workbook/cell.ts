import { format, getFormatInfo, isValidFormat } from "numfmt";
import { quote } from "../reading.ts";

const DIGITS = /\d[\d,]*(\.\d+)?|\.\d+/;

/** A cell as text. Its `fault` and `doubt` matter only if it is a product's name, category or price. */
export interface Cell {
  text: string;
  fault?: string;
  doubt?: string;
}

/** A number keeps the words and signs of its format, so that "From $28" and "€28" read as they look. */
export function numberCell(stored: number, pattern: string): Cell {
  // Excel works to 15 digits, and saves 28.5 as 28.499999999999996.
  const value = Number(stored.toPrecision(15));
  if (!isValidFormat(pattern)) return { text: plain(value) };
  const { type, isDate, isPercent } = getFormatInfo(pattern);
  const shown = format(pattern, value, { throws: false }).trim();
  if (isDate) return dateCell(shown);
  if (isPercent) return { text: shown };

  const digits = DIGITS.exec(shown)?.[0];
  // A format may show a negative number in red alone, and zero as a dash.
  if (!digits || value <= 0 || type === "scientific" || type === "fraction") {
    return { text: plain(value) };
  }
  const rounded = Number(digits.replaceAll(",", ""));
  const exact = shown.replace(DIGITS, plain(value));
  if (rounded === value) return { text: isWholeCents(value) ? shown : exact };
  if (!isWholeCents(rounded) || type === "general") return { text: exact };

  const doubt = `The cell holds ${value} and shows ${quote(shown)}.`;
  // Cents that a format hides were typed. A fraction of a cent comes from a formula, such as +7%.
  return isWholeCents(value)
    ? { text: exact, doubt: `${doubt} It is read as ${value}.` }
    : { text: shown, doubt: `${doubt} It is read as shown.` };
}

/** What was typed is lost, and the date's serial number would pass for a price. */
export function dateCell(shown: string): Cell {
  return {
    text: shown,
    fault: `The spreadsheet has turned this cell into a date or a time, ${quote(shown)}. Format it as Text, or as Currency for a price, and type it again.`,
  };
}

function isWholeCents(value: number): boolean {
  return Math.abs(value * 100 - Math.round(value * 100)) < 1e-6;
}

/** With a fourth decimal, 1.234 cannot be taken for a European 1,234. */
function plain(value: number): string {
  return String(value).replace(/\.\d{3}$/, "$&0");
}
