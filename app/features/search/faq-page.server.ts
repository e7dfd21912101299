import { faqs } from "#app/catalog/faqs.server.ts";
import type { Question } from "#app/site/question-list.tsx";
import { queryProblem } from "./query.ts";
import type { Answer, Refusal, SearchResponse } from "./response.ts";
import { search } from "./search.server.ts";

export interface Topic {
  id: string;
  name: string;
  count: number;
  isTreatment: boolean;
}

export interface Outcome {
  query: string;
  /** Missing when the search failed. */
  response: SearchResponse | Refusal | undefined;
}

export interface FaqPageData {
  query: string;
  problem: string | undefined;
  outcome: Outcome | undefined;
  popular: Question[];
  topics: Topic[];
  open: { topic: Topic; answers: (Answer & { id: string })[] } | undefined;
}

const popular = faqs
  .filter((faq) => faq.popular !== undefined)
  .toSorted((a, b) => (a.popular ?? 0) - (b.popular ?? 0))
  .map(({ question, answer, category, link, sample }) => ({
    question,
    answer,
    category,
    link,
    sample,
  }));

const topics = [...Map.groupBy(faqs, (faq) => faq.topic)]
  .map(([id, members]) => ({
    id,
    name: members[0]?.category ?? id,
    count: members.length,
    isTreatment: members.some((faq) => faq.service !== undefined),
  }))
  .toSorted((a, b) => (a.id < b.id ? -1 : 1));

export function loadFaqPage(params: URLSearchParams): FaqPageData {
  const query = params.get("query")?.trim();
  const problem = query === undefined ? undefined : queryProblem(query);
  const topic = topics.find(({ id }) => id === params.get("topic"));
  return {
    query: query ?? "",
    problem,
    outcome: query ? { query, response: search(query) } : undefined,
    popular,
    topics,
    open: topic && {
      topic,
      answers: faqs
        .filter((faq) => faq.topic === topic.id)
        .map(({ id, question, answer, category, url, link, sample }) => ({
          id,
          question,
          answer,
          category,
          url,
          link,
          sample,
        })),
    },
  };
}
