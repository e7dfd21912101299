import { z } from "zod";
import type { WithImage } from "../image.ts";
import {
  claimsToConfirm,
  imageReference,
  slug,
  source,
  text,
  textList,
  titledText,
  webAddress,
} from "./fields.ts";
import { serviceSectionSchema } from "./service-section.ts";
import type { Review } from "./sign-off.ts";
import type { TreatmentPrice } from "./treatment-prices.ts";

/**
 * Short phrases in lower case, so that they also fit inside a sentence as `{{toxin.lasts}}`.
 * A fact that nobody has supplied is left out, and the comparison table shows a dash.
 */
const facts = z.strictObject({
  visit: text.optional(),
  downtime: text.optional(),
  onset: text.optional(),
  fullResult: text.optional(),
  lasts: text.optional(),
  schedule: text.optional(),
  cost: text.optional(),
});

const warningSigns = z.strictObject({
  /** Signs that need 911 or an emergency room. */
  emergency: textList,
  /** Signs that need a call to the clinic the same day. */
  sameDay: textList,
});

export const serviceSchema = z
  .strictObject({
    name: text,
    /** What visitors call it, such as "Botox". Shown on the page and used by search. */
    alsoKnownAs: z.array(text).default([]),
    /** The name in the page's title, when people search for another: "Botox in Sampleton". */
    commonName: text.max(40).optional(),
    shortDesc: text.max(90).optional(),
    /** Its first 170 characters go to search engines and link previews. */
    description: text,
    image: imageReference.optional(),
    hidden: z.boolean().default(false),
    /** In place of the clinic's own. */
    bookingUrl: webAddress.optional(),
    featured: z.boolean().default(false),
    comingSoon: z.boolean().default(false),
    injectable: z.boolean().default(false),
    /** Needs a medical license though nothing is injected, as a laser does. */
    medical: z.boolean().default(false),
    /** Publishes the visit's steps as HowTo structured data. */
    howTo: z.boolean().default(false),

    tagline: text.max(70).optional(),
    intro: text.optional(),
    bookLabel: text.optional(),
    /** How a text message names the service: "I'd like to ask about …". */
    textTopic: text.optional(),

    facts: facts.default({}),
    /** Further figures that the text or an FAQ quotes. They do not appear in the fact strip. */
    figures: z.record(z.string().regex(/^[a-z][A-Za-z0-9]*$/), text).default({}),

    about: z.strictObject({ title: text, paragraphs: textList }).optional(),
    /** What research and the FDA do and do not support. */
    evidence: text.optional(),
    benefits: z.array(titledText).default([]),
    candidates: z.array(text).default([]),
    sections: z.array(serviceSectionSchema).default([]),
    visitSteps: z.array(titledText).default([]),
    before: z.array(text).default([]),
    after: z.array(text).default([]),
    sideEffects: text.optional(),
    whoShouldWait: textList,
    warningSigns: warningSigns.optional(),
    products: z.array(z.strictObject({ name: text, reason: text })).default([]),
    related: z.array(slug).max(3).optional(),
    closing: z.strictObject({ title: text, text }).optional(),
    sources: z.array(source).default([]),
    confirm: claimsToConfirm,
  })
  .refine((service) => !service.injectable || service.warningSigns !== undefined, {
    path: ["warningSigns"],
    error: "An injectable treatment must list its warning signs. Add `emergency` and `sameDay`.",
  });

export const serviceGroupsSchema = z.array(
  z.strictObject({ title: text, description: text, services: z.array(slug).min(1) }),
);

export type ServiceFile = z.infer<typeof serviceSchema>;

/** What the build fills in when a file leaves it out. */
type Defaulted = "shortDesc" | "intro" | "textTopic" | "related" | "closing";

export type Service = WithImage<Omit<ServiceFile, Defaulted | "hidden" | "commonName">> &
  Required<Pick<ServiceFile, Defaulted>> & {
    slug: string;
    path: string;
    /** For search engines. */
    title: string;
    socialImage: string;
    aftercareSocialImage: string;
    prices: TreatmentPrice[];
    /** The clinician who has read the page as it stands. */
    review?: Review;
  };

/** Search keeps this much of a hidden service, for people who have already had it. */
export type HiddenService = Pick<Service, "slug" | "name" | "alsoKnownAs" | "warningSigns">;

export interface ServiceListing {
  groups: ServiceGroup[];
  hiddenSlugs: string[];
}

export type ServiceGroup = z.infer<typeof serviceGroupsSchema>[number];
export type WarningSigns = z.infer<typeof warningSigns>;
export type ServiceFacts = z.infer<typeof facts>;
