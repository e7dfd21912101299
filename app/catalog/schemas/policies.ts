import { z } from "zod";
import { claimsToConfirm, listOf, sampleFlag, text, titledText } from "./fields.ts";

export const policiesSchema = z.strictObject({
  sample: sampleFlag,
  cancellation: text.optional(),
  deposits: text.optional(),
  payment: text.optional(),
  giftCards: text.optional(),
  others: listOf(titledText),
  confirm: claimsToConfirm,
});

export type Policies = Omit<z.infer<typeof policiesSchema>, "confirm">;
