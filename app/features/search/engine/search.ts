import { paths } from "#app/catalog/paths.ts";
import type { CompiledIndex } from "#app/catalog/schemas/search.ts";
import type { Answer, SearchResponse } from "../response.ts";
import { selectHits } from "./filter/confidence.ts";
import type { SearchContent, SearchedFaq } from "./index/content.ts";
import { importIndex } from "./index/inverted-index.ts";
import { createHighlighter } from "./present/highlights.ts";
import { createMenu } from "./present/menu.ts";
import { PRICE_CATEGORY, withPrices } from "./present/prices.ts";
import { suggestProducts, suggestServices } from "./present/suggestions.ts";
import { createAnalyzer } from "./query/analyze.ts";
import { INTENT } from "./query/lexicon.ts";
import { createRanker } from "./rank/bm25.ts";
import { type Corrected, createCorrector } from "./spelling/correct.ts";
import type { Weights } from "./weights.ts";

export interface Found extends Pick<
  SearchResponse,
  "results" | "services" | "products" | "highlights"
> {
  /** There is no result, or the first may not be the answer. */
  isWeak: boolean;
}

export interface Engine {
  correct: (typed: string) => Corrected;
  /** A report of a symptom asks about side effects, though it may not say so. */
  find: (corrected: string, isReport?: boolean) => Found;
}

/** Searched for, so that no particular FAQ has to exist. */
const HOW_TO_BUY = "how do I buy products";
const WHAT_IT_COSTS = "how much do treatments cost";

/** The stages in order: spelling, query, rank, filter, present. */
export function createEngine(
  compiled: CompiledIndex,
  content: SearchContent,
  weights: Weights,
): Engine {
  const { lexicon, dictionary, indexes, profiles } = compiled;
  const inFaqs = importIndex(indexes.faqs);
  const inServices = importIndex(indexes.services);
  const inProducts = importIndex(indexes.products);
  const analyze = createAnalyzer(lexicon, weights);
  const rank = createRanker(inFaqs, profiles, weights);
  const askMenu = createMenu(content, analyze);
  const highlight = createHighlighter(analyze);
  const toFaqs = (ids: number[]): SearchedFaq[] => ids.flatMap((id) => content.faqs[id] ?? []);

  const bestFor = (text: string): SearchedFaq[] =>
    toFaqs(
      rank(analyze(text))
        .slice(0, 1)
        .map(({ id }) => id),
    );
  const [aboutPrices] = bestFor(WHAT_IT_COSTS);

  function find(text: string, isReport = false): Found {
    const query = analyze(text);
    if (isReport) query.terms.set(`${INTENT}side-effects`, 1);
    const { ids, isWeak } = selectHits(rank(query), query, inFaqs);
    let faqs = toFaqs(ids);

    const menu = askMenu(text, query, faqs[0]);
    if (menu)
      faqs = [
        menu.faq,
        ...faqs.filter(({ service }) => service && query.treatments.includes(service)).slice(0, 2),
      ];
    if (!menu && !isReport) faqs = withPrices(faqs, query, content, aboutPrices);

    const products = menu ? [] : suggestProducts(text, query, content.products, inProducts);
    if (faqs.length === 0 && products.length > 0) faqs = bestFor(HOW_TO_BUY);

    const ofAnswer = menu?.slugs ?? (faqs[0]?.service ? [faqs[0].service] : []);
    const services =
      faqs.length > 0 ? suggestServices(query, ofAnswer, content.services, inServices) : [];
    const texts = [
      ...faqs.flatMap(({ question, answer }) => [question, answer]),
      ...services.flatMap(({ name, shortDesc }) => [name, shortDesc]),
      ...products.map(({ name }) => name),
    ];
    return {
      results: faqs.map(toAnswer),
      services: services.map(({ name, shortDesc, path }) => ({ name, shortDesc, url: path })),
      products: products.map(({ name, category, price }) => {
        return {
          name,
          category,
          price,
          url: `${paths.priceGuide}?search=${encodeURIComponent(name)}`,
        };
      }),
      highlights: highlight(texts, query),
      isWeak: isWeak && !menu && faqs[0]?.category !== PRICE_CATEGORY && products.length === 0,
    };
  }

  return { correct: createCorrector(dictionary, analyze), find };
}

function toAnswer({ question, answer, category, url, link, sample }: SearchedFaq): Answer {
  return { question, answer, category, url, ...(link && { link }), ...(sample && { sample }) };
}
