import { z } from "zod";
import type { Image } from "../image.ts";
import type { PageName } from "../paths.ts";
import { imageReference, text } from "./fields.ts";

const page = z.strictObject({
  title: text.max(60),
  description: text.max(170),
  image: imageReference,
});

type PageText = z.infer<typeof page>;

export const pagesSchema = z
  .strictObject({
    home: page,
    services: page,
    finder: page,
    checker: page,
    osmosis: page,
    priceGuide: page,
    acne: page,
    teenAcne: page,
    brochure: page,
    faq: page,
    privacy: page,
    notFound: page,
    pricing: page.optional(),
    contact: page.optional(),
    team: page.optional(),
    policies: page.optional(),
    results: page.optional(),
  })
  .transform((pages): Record<PageName | "notFound", PageText> => {
    const plain = (title: string, description: string): PageText => ({
      title,
      description,
      image: pages.home.image,
    });
    return {
      ...pages,
      pricing: pages.pricing ?? plain("Treatment Prices", "What our treatments cost."),
      contact: pages.contact ?? plain("Visit Us", "Where to find us, and how to get in touch."),
      team: pages.team ?? plain("Our Team", "The people who will look after you."),
      policies:
        pages.policies ?? plain("Policies", "Cancellation, deposits, payment and gift cards."),
      results:
        pages.results ?? plain("Before and After", "Photographs from before and after treatment."),
    };
  });

/** What a page tells search engines and link previews, and the picture at its head. */
export interface PageInfo {
  path: string;
  title: string;
  description: string;
  image: Image;
  socialImage: string;
}

export type Pages = Record<keyof z.infer<typeof pagesSchema>, PageInfo>;
