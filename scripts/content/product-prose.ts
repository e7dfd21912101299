const ABOUT_PRODUCTS = /\b(osmosis|serums?|supplements?|products?)\b/i;

/**
 * Whether a text names a product. Many are called by an everyday word, such as "Recovery" or
 * "Calm", so one of those counts only where its capital cannot be the sentence's or a heading's.
 *
 * @param others names that may hold this one, as "Quench Plus" holds "Quench"
 */
export function namesProduct(text: string, name: string, others: string[]): boolean {
  if (!text.includes(name)) return false;
  const rest = others
    .filter((other) => other !== name && other.includes(name))
    .reduce((left, other) => left.replaceAll(other, "it"), text);
  const literal = name.replace(
    /[^\p{L}\p{N} ]/gu,
    (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`,
  );
  const found = [
    ...rest.matchAll(new RegExp(`(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])`, "gu")),
  ];
  if (!/^\p{Lu}\p{Ll}+$/u.test(name)) return found.length > 0;

  const isHeading = !/[.?!]|(^|\s)\p{Ll}{4}/u.test(rest);
  return found.some(({ index }) => {
    const [before, after] = [rest.slice(0, index), rest.slice(index + name.length)];
    if (before.endsWith("Osmosis ") || /^ serum\b/i.test(after)) return true;
    const startsSentence = /(^|[.?!:]\s+)["“(]?$/.test(before);
    if (!startsSentence) return !isHeading;
    return ABOUT_PRODUCTS.test(rest) && /^(,| (is|has|was|contains|and|or)\b)/.test(after);
  });
}
