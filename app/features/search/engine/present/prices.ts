import { formatNamedPrice, formatPrice } from "#app/catalog/treatment-price.ts";
import type { SearchContent, SearchedFaq } from "../index/content.ts";
import type { Analysis } from "../query/analyze.ts";
import { INTENT, phraseStems, TREATMENT } from "../query/lexicon.ts";

const COST = `${INTENT}cost`;
const MOST_ANSWERS = 3;

type Services = SearchContent["services"];

export const PRICE_CATEGORY = "Our Prices";

/**
 * Puts the prices of the treatments that a query names among its answers: first if that is what it
 * asks, and second if it also asks something else. `aboutPrices` is the FAQ on prices in general.
 */
export function withPrices(
  faqs: SearchedFaq[],
  query: Analysis,
  content: SearchContent,
  aboutPrices: SearchedFaq | undefined,
): SearchedFaq[] {
  const [best] = faqs;
  const others = query.keywords.filter(
    ({ terms }) => !terms.some((term) => term.startsWith(TREATMENT)),
  );
  const ofCost = others.filter(({ terms }) => terms.includes(COST));
  // A bare "how much" may go on "…do I need" or "…will I lose".
  const namesCost = ofCost.some(({ stems }) => stems.join(" ") !== "how much");
  const asksOnlyCost = ofCost.length > 0 && ofCost.length === others.length;
  const asksMore = [...query.terms.keys()].some((term) => term.startsWith(INTENT) && term !== COST);

  // An answer that is about no treatment, such as the one on insurance, was asked for by name.
  const leads =
    asksOnlyCost || (best && best === aboutPrices) || (namesCost && !asksMore && best?.service);
  if (!leads && !namesCost) return faqs;
  return faqs.toSpliced(leads ? 0 : 1, 0, ...quotePrices(findServices(query, content), content));
}

/** Those that the query names, or else those with a price for all that it asks: "half a syringe". */
function findServices({ treatments, keywords }: Analysis, { services }: SearchContent): Services {
  if (treatments.length > 0) return services.filter(({ slug }) => treatments.includes(slug));
  const wanted = keywords.flatMap(({ stems, terms }) => (terms.includes(COST) ? [] : stems));
  return services.filter(({ prices }) =>
    prices.some(({ name, per = "" }) => {
      const stems = phraseStems(`${name} ${per}`);
      return (
        wanted.some((stem) => !phraseStems(per).includes(stem)) &&
        wanted.every((stem) => stems.includes(stem))
      );
    }),
  );
}

function quotePrices(services: Services, { hasSampleMenu }: SearchContent): SearchedFaq[] {
  return services
    .filter(({ prices }) => prices.length > 0)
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
      sample: hasSampleMenu || undefined,
    }));
}
