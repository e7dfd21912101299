import { z } from "zod";
import { claimsToConfirm, day, text } from "./fields.ts";
import { exactDollars } from "./treatment-prices.ts";

export const promoSchema = z
  .strictObject({
    show: z.boolean(),
    /** The first and last day, at the clinic. */
    starts: day.nullish(),
    ends: day.nullish(),
    title: text,
    items: z.array(z.strictObject({ name: text, price: exactDollars })).min(1),
    saving: z.number("Write a number with no dollar sign, such as 50.").positive().optional(),
    /** Any condition, in a sentence. */
    terms: text.optional(),
    confirm: claimsToConfirm,
  })
  .refine(({ starts, ends }) => !starts || !ends || starts <= ends, {
    path: ["ends"],
    error: "This is before `starts`. Give the offer's last day.",
  });

export interface Promo extends Pick<
  z.infer<typeof promoSchema>,
  "title" | "items" | "saving" | "terms"
> {
  /** Shown from the first moment, and no longer at the second. */
  startsAt?: number;
  endsAt?: number;
  /** In words: "January 31". */
  lastDay?: string;
}
