import { z } from "zod";
import { findInexactPrice } from "../exact-price.ts";
import { claimsToConfirm, listOf, sampleFlag, slug, text, textList } from "./fields.ts";

const WRITTEN_AMOUNT = /^\$?(\d+|\d{1,3}(,\d{3})+)(\.\d\d?)?$/;

/** 450, "$1,200" or 12.5. A price of 0 is shown as "Free". */
export const exactDollars = z.unknown().transform((value, context) => {
  const written = typeof value === "string" || typeof value === "number" ? `${value}`.trim() : "";
  if (WRITTEN_AMOUNT.test(written)) return Number(written.replace(/[$,]/g, ""));
  context.addIssue(
    findInexactPrice(written, "menu") ??
      "Write one exact amount in dollars, such as 450 or 12.50. For a range, give each amount or area its own price.",
  );
  return z.NEVER;
});

/** What the price buys: "unit", "syringe" or "series of 3". */
const per = text.transform((unit) => unit.replace(/^(per\s+|\/\s*)/i, ""));

const priceSchema = z.strictObject({
  service: slug,
  name: text,
  price: exactDollars,
  per: per.optional(),
  note: text.optional(),
});

const membershipSchema = z.strictObject({
  name: text,
  price: exactDollars,
  per: per.default("month"),
  includes: textList,
  /** How it renews and how to cancel. */
  terms: text.optional(),
});

export const treatmentPricesSchema = z.strictObject({
  sample: sampleFlag,
  prices: listOf(priceSchema),
  memberships: listOf(membershipSchema),
  /** What every price includes or leaves out. */
  note: text.optional(),
  confirm: claimsToConfirm,
});

export type TreatmentPrice = Omit<z.infer<typeof priceSchema>, "service">;
export type Membership = z.infer<typeof membershipSchema>;

/** What the pricing page shows besides the prices, which stand on their services. */
export interface MenuExtras {
  memberships: Membership[];
  note?: string;
}
