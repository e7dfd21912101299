import { z } from "zod";
import { claimsToConfirm, slug, text } from "./fields.ts";

export const notOfferedSchema = z.strictObject({
  confirm: claimsToConfirm,
  treatments: z.array(
    z.strictObject({
      /** Finishes the sentence "We do not offer …". */
      name: text,
      /** Other words that people use for it. Searched, never shown. */
      alsoKnownAs: z.array(text).default([]),
      /** The services to mention instead. */
      nearest: z.array(slug).max(3).default([]),
      note: text.optional(),
    }),
  ),
});

export type NotOffered = z.infer<typeof notOfferedSchema>["treatments"][number] & {
  /** A hidden service. Its answer does not name it. */
  isHidden?: boolean;
};

/** The question of the FAQ that says whether the clinic offers something. */
export function offerQuestion(name: string): string {
  return `Do you offer ${name}?`;
}

/** The question of the FAQ that says no. */
export function refusalQuestion({ name, isHidden }: NotOffered): string {
  return isHidden ? "Is that treatment on your menu?" : offerQuestion(name);
}
