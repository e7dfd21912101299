import { z } from "zod";
import { day, text } from "./fields.ts";

const reviewSchema = z.strictObject({ by: text, on: day });
const review = reviewSchema.nullish();

export type Review = z.infer<typeof reviewSchema>;

export const signOffSchema = z.strictObject({
  reviewed: z.strictObject({ treatments: review, faqs: review, finder: review, evidence: review }),
  confirmed: z.array(text).nullish(),
});
