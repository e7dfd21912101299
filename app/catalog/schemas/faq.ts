import { z } from "zod";
import { claimsToConfirm, link, slug, text } from "./fields.ts";

const faqSchema = z.strictObject({
  question: text,
  answer: text,
  /** The answer while a figure that `answer` quotes, such as the hours, has not been given. */
  otherwise: text.optional(),
  /** The answer holds even when a treatment that it names is hidden. */
  keepIfHidden: z.boolean().default(false),
  category: text,
  /** The category is meant as a topic of its own, however like another it is spelled. */
  newCategory: z.boolean().default(false),
  /** The service that the answer is about. Its page lists the question, and the answer links there. */
  service: slug.optional(),
  /** Where to read on, when that is not the service's page. */
  link: z.strictObject({ label: text, url: link }).optional(),
  /** Other words that a visitor might use for this question. Searched, never shown. */
  keywords: z.array(text).default([]),
  /** Other ways that a visitor might ask the whole question. Searched, never shown. */
  alsoAsked: z.array(text).default([]),
  /** A place in Popular Questions, from 1. */
  popular: z.int().min(1).optional(),
  confirm: claimsToConfirm,
});

export const faqFileSchema = z.array(faqSchema);

export type FaqEntry = Omit<
  z.infer<typeof faqSchema>,
  "otherwise" | "keepIfHidden" | "newCategory"
> & {
  /** Quotes made-up content. */
  sample?: boolean;
  /** Repeats its service's page, which therefore does not list it. */
  isFromPage?: boolean;
};

export type LinkedFaq = FaqEntry & {
  /** Made from the question; the answer's anchor on the FAQ page. */
  id: string;
  /** Made from the category; the FAQ page's `topic` parameter. */
  topic: string;
  /** The answer's own address. */
  url: string;
};

/** An FAQ as the site holds it. Its phrasings go into the search index and nowhere else. */
export type Faq = Omit<LinkedFaq, "alsoAsked">;
