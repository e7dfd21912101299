import { distance } from "fastest-levenshtein";
import { MAIN_CATEGORIES, SUBCATEGORIES } from "#app/catalog/product.ts";
import { quote, type Reading } from "./reading.ts";

const LONGEST_COMPARED = 200;
/** These tell no category from another. */
const COMMON_WORDS = ["and", "skin", "care"];

const CATEGORIES = new Map(
  MAIN_CATEGORIES.flatMap((main) => SUBCATEGORIES.map((sub) => `${main} - ${sub}`)).map(
    (category) => [keyOf(category), category],
  ),
);

/** A category as "Main - Sub", whatever its case, dashes and spacing. */
export function readCategory(cell: string): Reading<string> {
  const value = CATEGORIES.get(keyOf(cell));
  return value === undefined
    ? { fault: describeFault(cell.slice(0, LONGEST_COMPARED)) }
    : { value };
}

export function isCategory(cell: string): boolean {
  return CATEGORIES.has(keyOf(cell));
}

export function findMainCategory(text: string): string | undefined {
  const key = keyOf(text);
  return MAIN_CATEGORIES.find((main) => keyOf(main) === key);
}

function describeFault(cell: string): string {
  if (cell === "") return 'The category is missing. Write one such as "Makeup - Lips".';

  // Each half is matched by itself: compared whole, "Acne - Cleansers" is nearest to Makeup's.
  const [first = "", ...rest] = splitHalves(cell);
  const mains = nearest(first, MAIN_CATEGORIES);
  const subs = nearest(rest.join(" "), SUBCATEGORIES);
  const unknown = `${quote(cell)} is not a category.`;
  if (mains.length === 0) return `${unknown} Start with one of: ${MAIN_CATEGORIES.join(", ")}.`;
  if (subs.length === 0) {
    const starts = mains.map((main) => `"${main} - "`).join(" or ");
    return `${unknown} After ${starts}, put one of: ${SUBCATEGORIES.join(", ")}.`;
  }
  const meant = mains.flatMap((main) => subs.map((sub) => `"${main} - ${sub}"`));
  return `${unknown} Did you mean ${meant.join(" or ")}?`;
}

/** With no clear mark between the halves, the last word may still be a subcategory. */
function splitHalves(cell: string): string[] {
  const halves = cell.split(/ \p{Pd} ?|\p{Pd} |[:>/|]/u);
  if (halves.length > 1) return halves;
  const [, start, last] = /^(.+)[\s\p{Pd}](\p{L}+)$/u.exec(cell) ?? [];
  return start && last && !findMainCategory(cell) ? [start, last] : [cell];
}

/** The names that share the most words with the text, allowing for a slip or a shortened word. */
function nearest(text: string, names: readonly string[]): string[] {
  const typed = [keyOf(text), ...wordsOf(text)];
  const scores = names.map((name) => {
    if (keyOf(name) === keyOf(text)) return Infinity;
    return wordsOf(name).filter((word) => typed.some((each) => isAlike(each, word))).length;
  });
  const best = Math.max(1, ...scores);
  return names.filter((_, i) => scores[i] === best);
}

function isAlike(typed: string, word: string): boolean {
  if (typed.length < 3) return false;
  const slips = Math.floor(Math.min(typed.length, word.length) / 4);
  return word.startsWith(typed) || typed.startsWith(word) || distance(typed, word) <= slips;
}

function wordsOf(text: string): string[] {
  return (text.toLowerCase().match(/\p{L}+/gu) ?? []).filter(
    (word) => !COMMON_WORDS.includes(word),
  );
}

function keyOf(category: string): string {
  return category
    .toLowerCase()
    .replace(/&(amp;)?/g, "and")
    .replace(/[^\p{L}\p{N}]/gu, "");
}
