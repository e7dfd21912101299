import { z } from "zod";
import { day, text } from "./fields.ts";

const reviewSchema = z.strictObject({ by: text, on: day });
const wholeReview = reviewSchema.nullish();

export const signOffSchema = z.strictObject({
  /** A review of a whole area, with no record of what it said then. It counts until any part is signed. */
  reviewed: z
    .strictObject({
      treatments: wholeReview,
      faqs: wholeReview,
      finder: wholeReview,
      evidence: wholeReview,
    })
    .nullish(),
  /** A review of each part, with the version of the text that was read. */
  signed: z.record(text, reviewSchema.extend({ version: text })).nullish(),
  confirmed: z.array(text).nullish(),
});

export type Review = z.infer<typeof reviewSchema>;
export type SignOff = z.infer<typeof signOffSchema>;
export type ReviewArea = keyof NonNullable<SignOff["reviewed"]>;
