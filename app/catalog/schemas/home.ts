import { z } from "zod";
import type { WithImage } from "../image.ts";
import {
  claimsToConfirm,
  imageReference,
  listOf,
  sampleFlag,
  text,
  textList,
  titledText,
} from "./fields.ts";

export const homeSchema = z.strictObject({
  hero: z.strictObject({ eyebrow: text, headline: text, accent: text, intro: text }),
  philosophy: z.strictObject({
    title: text,
    paragraphs: textList,
    principles: z.array(titledText),
  }),
  confirm: claimsToConfirm,
});

const dollars = z.number("Write a number with no dollar sign, such as 210.");

export const promoSchema = z.strictObject({
  show: z.boolean(),
  title: text,
  items: z.array(z.strictObject({ name: text, price: dollars.nonnegative() })).min(1),
  saving: dollars.positive().optional(),
  confirm: claimsToConfirm,
});

const reviewSchema = z.strictObject({
  name: text,
  rating: z.int().min(1).max(5),
  text,
  date: text,
  sample: sampleFlag,
});

const staffSchema = z.strictObject({
  name: text,
  title: text,
  credentials: text,
  bio: text,
  image: imageReference,
  sample: sampleFlag,
});

export const reviewsSchema = listOf(reviewSchema);
export const teamSchema = listOf(staffSchema);

export type HomeText = z.infer<typeof homeSchema>;
export type Promo = z.infer<typeof promoSchema>;
export type Review = z.infer<typeof reviewSchema>;
export type StaffMember = WithImage<z.infer<typeof staffSchema>>;
export type HomeContent = HomeText & { promo: Promo; reviews: Review[]; team: StaffMember[] };
