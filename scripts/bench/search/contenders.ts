import { Index } from "flexsearch";
import Fuse from "fuse.js";
import MiniSearch from "minisearch";
import type { CompiledSearch, SearchWording } from "#app/catalog/schemas/search.ts";
import { createSearch } from "#app/features/search/create-search.ts";
import { PRICE_CATEGORY } from "#app/features/search/engine/present/prices.ts";
import type { SearchContent } from "#app/features/search/engine/index/content.ts";
import { createAnalyzer } from "#app/features/search/engine/query/analyze.ts";
import { compileLexicon, TREATMENT } from "#app/features/search/engine/query/lexicon.ts";
import { WEIGHTS } from "#app/features/search/engine/weights.ts";

export interface Reply {
  questions: string[];
  /** It gave no answer, or said that its answers may be wrong. */
  isUnsure: boolean;
  warning?: "emergency" | "care";
}

const PRICE_FAQ = "How much do treatments cost?";

export interface Contender {
  name: string;
  ask: (query: string) => Reply;
}

export function ourSearch(
  compiled: CompiledSearch,
  content: SearchContent,
  weights = WEIGHTS,
): Contender {
  const { search } = createSearch(compiled, content, weights);
  return {
    name: "This site",
    ask(query) {
      const { results, fallbackMessage, emergencyMessage, careMessage } = search(query);
      return {
        // A treatment's own prices count as the FAQ about prices, which the labels name.
        questions: [
          ...new Set(
            results.map(({ question, category }) =>
              category === PRICE_CATEGORY ? PRICE_FAQ : question,
            ),
          ),
        ],
        isUnsure: fallbackMessage !== undefined,
        warning: emergencyMessage ? "emergency" : careMessage ? "care" : undefined,
      };
    },
  };
}

/**
 * Each library gets the same questions, keywords, phrasings and answers, already reduced to our
 * stems, synonyms, treatments and kinds of question. Any one word may match.
 */
export function libraries(wording: SearchWording, content: SearchContent): Contender[] {
  const { faqs } = content;
  const analyze = createAnalyzer(compileLexicon(wording, content), WEIGHTS);
  // A library would cut "treatment:toxin" in two.
  const closeUp = (term: string): string => term.replace(/\W/g, "");
  const toTerms = (text: string): string =>
    analyze(text)
      .keywords.flatMap(({ terms, stems }) => [...new Set([...terms, ...stems])])
      .map(closeUp)
      .join(" ");
  const entries = faqs.map(({ question, answer, keywords, service, alsoAsked = [] }, id) => ({
    id,
    question: `${toTerms(question)} ${service ? closeUp(TREATMENT + service) : ""}`,
    phrasings: [...keywords, ...alsoAsked].map(toTerms).join(" "),
    answer: toTerms(answer),
  }));
  const contender = (name: string, find: (terms: string) => unknown[]): Contender => ({
    name,
    ask(query) {
      const questions = find(toTerms(query)).flatMap((id) => faqs[Number(id)]?.question ?? []);
      return { questions, isUnsure: questions.length === 0 };
    },
  });

  // One text with the question first: FlexSearch ranks by position, and matches fields separately.
  const flex = new Index({ tokenize: "strict", resolution: 30 });
  for (const { id, question, phrasings, answer } of entries)
    flex.add(id, `${question} ${phrasings} ${answer}`);

  const mini = new MiniSearch({
    fields: ["question", "phrasings", "answer"],
    searchOptions: { boost: { phrasings: 3 } },
  });
  mini.addAll(entries);

  // Fuse.js counts no repeats, and takes time in step with a text's length.
  const withoutRepeats = entries.map((entry) => ({
    ...entry,
    phrasings: [...new Set(entry.phrasings.split(" "))].join(" "),
  }));
  const keys = [{ name: "question", weight: 2 }, { name: "phrasings", weight: 3 }, "answer"];
  const fuse = new Fuse(withoutRepeats, {
    keys,
    useTokenSearch: true,
    ignoreLocation: true,
    threshold: 0.1,
  });

  return [
    contender("FlexSearch", (terms) => flex.search(terms, { suggest: true })),
    contender("MiniSearch", (terms) => mini.search(terms).map(({ id }): unknown => id)),
    contender("Fuse.js", (terms) => fuse.search(terms).map(({ refIndex }) => refIndex)),
  ];
}
