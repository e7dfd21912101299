import { z } from "zod";
import { sampleFlag, text, webAddress } from "./fields.ts";
import type { PageInfo } from "./page.ts";
import type { Visit } from "./visit.ts";

function isTimeZone(name: string): boolean {
  return Intl.supportedValuesOf("timeZone").includes(name);
}

/** A name followed by a physician's degree. */
export const PHYSICIAN = /\p{L}\.?,? (M\.?D|D\.?O)\b/u;

export const clinicSchema = z.strictObject({
  sample: sampleFlag,
  name: text,
  shortName: text,
  siteUrl: webAddress.regex(/^https:\/\/[^/]+$/, "Give the domain alone, with no / after it."),
  phone: z.string().regex(/^\(\d{3}\) \d{3}-\d{4}$/, 'Write it in quotes, as "(925) 555-0142".'),
  email: z.email("Write a full e-mail address."),
  address: z.strictObject({
    street: text,
    town: text,
    state: text,
    zip: z.preprocess((zip) => (typeof zip === "number" ? String(zip) : zip), text),
  }),
  serviceArea: text,
  timeZone: text.refine(isTimeZone, "Name a time zone, such as America/Los_Angeles."),
  bookingUrl: webAddress,
  offerUrl: webAddress,
  /** The physician's name, or the name and number on the clinic's fictitious name permit. */
  practiceNotice: text.optional(),
  /** Who answers for the clinic's medical care. */
  responsiblePhysician: text
    .regex(
      PHYSICIAN,
      'Give a physician\'s name and degree, such as "Pat Lee, MD". It must be MD or DO.',
    )
    .optional(),
  openPaymentsUrl: webAddress.optional(),
});

export type Clinic = z.infer<typeof clinicSchema>;

/** The little content that the browser gets on every page, so that even an error can show it. */
export interface Site {
  clinic: Clinic;
  visit: Visit;
  hasSamples: boolean;
  /** The product list. */
  hasSamplePrices: boolean;
  /** The treatments' prices. */
  hasSampleMenu: boolean;
  /** Addresses that the navigation knows, and that have no page now. */
  absentPaths: string[];
  notFound: PageInfo;
}
