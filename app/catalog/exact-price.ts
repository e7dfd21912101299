const AMOUNT = String.raw`\$ ?\d[\d,.]*`;
const FLOOR = "as (?:low|little) as|start(?:s|ing)? (?:at|from)|(?:priced|prices?|sessions?) from";
const OPEN_END = String.raw`(?:and|&) (?:up|upwards?|above|over)\b(?! to)|\+(?! ?[\w$])`;

/** In running text only an amount makes it a price: "ages 22 and up" is none. */
const IN_PROSE = new RegExp(
  String.raw`(?:\b(?:${FLOOR})|^from)(?: just| only)? ${AMOUNT}|${AMOUNT}(?:(?: per | an? | ?/ ?)\w+)?,? ?(?:${OPEN_END})|\blowest prices?\b`,
  "i",
);
const ON_THE_MENU = new RegExp(
  String.raw`\b(?:${FLOOR})\b|^from\b|\bfrom$|(?<!\bages? \d+ )(?:\band|&) up\b(?! to)`,
  "i",
);

/**
 * California requires a treatment's advertised price to be exact (Business and Professions Code
 * 651). Gives the fault and its mend, if a text has wording that is not.
 */
export function findInexactPrice(text: string, place: "menu" | "prose"): string | undefined {
  const plain = text.replace(/\s+/g, " ").trim();
  const found = IN_PROSE.exec(plain) ?? (place === "menu" ? ON_THE_MENU.exec(plain) : null);
  const words = found?.[0];
  return (
    words &&
    `California does not allow "${words}" in a treatment's price. Give one exact price for each amount or area, among the treatment prices.`
  );
}
