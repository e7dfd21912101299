import { formatNamedPrice, formatPrice } from "#app/catalog/treatment-price.ts";
import type { SearchContent, SearchedFaq } from "../index/content.ts";
import type { Analysis } from "../query/analyze.ts";
import { INTENT, TREATMENT } from "../query/lexicon.ts";

const COST = `${INTENT}cost`;
const MOST_ANSWERS = 2;

export const PRICE_CATEGORY = "Our Prices";

/** The query holds nothing but a treatment and a way of asking its price. */
export function asksOnlyPrice({ terms, keywords }: Analysis): boolean {
  const isPart = (term: string): boolean => term === COST || term.startsWith(TREATMENT);
  return terms.has(COST) && keywords.every((keyword) => keyword.terms.some(isPart));
}

/** The prices of the treatments that a query names, as answers. */
export function quotePrices(query: Analysis, content: SearchContent): SearchedFaq[] {
  return content.services
    .filter(({ slug, prices }) => query.treatments.includes(slug) && prices.length > 0)
    .slice(0, MOST_ANSWERS)
    .map(({ slug, name, path, prices }) => ({
      question: `${name}: what does it cost?`,
      answer: prices
        .map((price) => {
          const line = price.name === name ? formatPrice(price) : formatNamedPrice(price);
          return [`${line}.`, price.note?.replace(/[^.!?]$/, "$&.")].filter(Boolean).join(" ");
        })
        .join(" "),
      category: PRICE_CATEGORY,
      keywords: [],
      service: slug,
      url: `${path}#prices`,
      link: { label: `More about ${name}`, url: `${path}#prices` },
      sample: content.hasSampleMenu || undefined,
    }));
}
