import { z } from "zod";

export const text = z.string().trim().min(1);

export const textList = z.array(text).min(1);

export const slug = z
  .string()
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, "Use lower-case letters, digits and hyphens only.");

export const webAddress = z.url({
  protocol: /^https$/,
  error: "Write a full address that starts with https://.",
});

/** A page of this site, or a full address elsewhere. The content build checks that the page exists. */
export const link = z
  .string()
  .regex(/^(\/(?!\/)|https:\/\/)\S*$/, "Start with / for a page of this site, or with https://.");

export const day = z.iso.date("Write the date as year-month-day, such as 2026-03-31.");

/** Marks made-up content. While any remains, pages show a tag and stay out of search engines. */
export const sampleFlag = z.boolean().default(false);

export const CONFIRMERS = ["owner", "clinician", "lawyer"] as const;

const claim = z.preprocess(
  (written) => (typeof written === "string" ? { who: "owner", text: written } : written),
  z.strictObject({ who: z.enum(CONFIRMERS), text }),
);

/** Statements to confirm before launch, by the owner unless they say who. Never shown to visitors. */
export const claimsToConfirm = z.array(claim).default([]);

/** `file` is a path inside content/images. */
export const imageReference = z.strictObject({ file: text, alt: text });

export type ImageReference = z.infer<typeof imageReference>;

export const titledText = z.strictObject({ title: text, description: text });

export const source = z.strictObject({ title: text, url: webAddress });

export type Source = z.infer<typeof source>;

/** A list that is left out, or holds only comments, counts as an empty one. */
export function listOf<Item extends z.ZodType>(item: Item): z.ZodType<z.infer<Item>[]> {
  return z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
}
