import { z } from "zod";
import {
  claimsToConfirm,
  listOf,
  sampleFlag,
  source,
  text,
  textList,
  titledText,
} from "./fields.ts";
import type { Promo } from "./promo.ts";

export const homeSchema = z.strictObject({
  hero: z.strictObject({ eyebrow: text, headline: text, accent: text, intro: text }),
  philosophy: z.strictObject({
    title: text,
    paragraphs: textList,
    principles: z.array(titledText),
  }),
  confirm: claimsToConfirm,
});

const reviewSchema = z.strictObject({
  name: text,
  rating: z.int().min(1).max(5),
  text,
  date: text,
  /** Where the review was first published. */
  source: source.optional(),
  sample: sampleFlag,
});

export const reviewsSchema = listOf(reviewSchema);

export type HomeText = z.infer<typeof homeSchema>;
export type Review = z.infer<typeof reviewSchema>;
export type HomeContent = HomeText & { promo?: Promo; reviews: Review[] };
