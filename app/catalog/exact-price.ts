const AMOUNT = String.raw`\$ ?\d[\d,.]*`;
const FLOOR = "as (?:low|little) as|start(?:s|ing)? (?:at|from)|(?:priced|prices?|sessions?) from";
const OPEN_END = String.raw`(?:and|&) (?:up|upwards?|above|over)\b(?! to)|\+(?! ?[\w$])`;

/** In running text only an amount makes it a price: "ages 22 and up" is none. */
const IN_PROSE = new RegExp(
  String.raw`(?:\b(?:${FLOOR})|^from)(?: just| only)? ${AMOUNT}|${AMOUNT}(?:(?: per | an? | ?/ ?)\w+)?,? ?(?:${OPEN_END})|\blowest prices?\b`,
  "i",
);
/** A product may be "From $28", and an FAQ may say so. A former price is "down from". */
const FROM_AMOUNT = new RegExp(String.raw`(?<!\b(?:down|reduced|off) )\bfrom ${AMOUNT}`, "i");
const ON_THE_MENU = new RegExp(
  String.raw`\b(?:${FLOOR})\b|^from\b|\bfrom$|(?<!\bages? \d+ )(?:\band|&) up\b(?! to)`,
  "i",
);

const REFUSED = {
  faq: [IN_PROSE],
  prose: [IN_PROSE, FROM_AMOUNT],
  menu: [IN_PROSE, FROM_AMOUNT, ON_THE_MENU],
};

/**
 * California requires a treatment's advertised price to be exact (Business and Professions Code
 * 651). Gives the fault and its mend, if a text has wording that is not.
 */
export function findInexactPrice(text: string, place: keyof typeof REFUSED): string | undefined {
  const plain = text.replace(/\s+/g, " ").trim();
  const words = REFUSED[place].map((pattern) => pattern.exec(plain)?.[0]).find(Boolean);
  return (
    words &&
    `California does not allow "${words}" in a treatment's price. Give one exact price for each amount or area, among the treatment prices.`
  );
}
