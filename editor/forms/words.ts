import { sentenceCase } from "#app/ui/sentence-case.ts";

export interface Words {
  label: string;
  hint?: string;
  /** One item of a list, as in "Add price". */
  one?: string;
  /** Of a list or group whose `name` is a product. */
  namesProduct?: boolean;
  /** For a text. Without one it gets a box of several lines. */
  widget?: "line" | "picture" | "treatment" | "product" | "category";
}

const line = (label?: string, hint?: string): Partial<Words> => ({
  ...(label && { label }),
  hint,
  widget: "line",
});
const treatments = (label: string, hint?: string): Partial<Words> => ({
  label,
  hint,
  one: "treatment",
  widget: "treatment",
});
const products = (label: string): Partial<Words> => ({ label, one: "product", widget: "product" });

const FIGURES = "Leave anything in {{double braces}} as it is. The site fills it in.";

/** By a field's key, or by "form.key" where one form differs. A key that is not here is its own label. */
const WORDS: Record<string, Partial<Words>> = {
  sample: {
    label: "This is a made-up sample",
    hint: "Turn this off once everything here is true.",
  },
  name: line(),
  title: line(),
  label: line(),
  key: line("Short name"),
  id: line("Short name", "Lower case, with hyphens. Links use it, so change it only if you must."),
  url: line("Address", "A page of this site starts with /, and any other with https://."),
  service: { label: "Treatment", widget: "treatment" },
  services: treatments("Treatments"),
  image: { label: "Photo" },
  file: {
    label: "Photo",
    hint: "At least 1,200 pixels wide, with the subject in the middle.",
    widget: "picture",
  },
  alt: { label: "What it shows", hint: "A blind visitor hears this." },
  alsoKnownAs: line("Other names for it"),
  items: { label: "List", one: "entry" },
  price: { hint: "One exact amount. 0 is shown as Free." },
  per: line("Per", "What the price buys, such as unit, syringe or session."),
  terms: { label: "Conditions" },

  show: { label: "Show the promo" },
  starts: { label: "First day", hint: "Leave it empty to start now." },
  ends: { label: "Last day", hint: "The promo goes by itself at midnight." },
  "promo.items": { label: "Items", one: "item" },
  saving: {
    label: "Saving, in dollars",
    hint: "Against a price that you charged in the last three months.",
  },

  prices: { one: "price", hint: "A treatment's card shows the first one listed for it." },
  memberships: { one: "membership" },
  includes: { label: "What it includes" },
  "prices.note": { label: "Note", hint: "What is included, or billed separately." },

  "visit.hours": line(
    "Opening hours",
    'Such as 9am-5pm, or 9am-1pm, 2pm-6pm, or "closed", or "by appointment".',
  ),
  ...Object.fromEntries(
    ["mon", "tues", "wednes", "thurs", "fri", "satur", "sun"].map((day) => [`${day}day`, line()]),
  ),
  closures: { label: "Holidays and short days", one: "closure" },
  from: { label: "First day" },
  to: { label: "Last day", hint: "Leave it empty for one day." },
  "visit.reason": line(),
  access: { label: "Wheelchair access" },
  coordinates: { label: "Place on the map", hint: "In Google Maps, press and hold on your door." },
  profiles: { label: "Instagram, Yelp and other profiles", one: "profile" },
  others: { label: "Other policies", one: "policy" },

  "faqs.items": { label: "Questions", one: "question" },
  answer: { hint: `Two to five plain sentences. ${FIGURES}` },
  otherwise: {
    label: "Answer until then",
    hint: "Used while the answer quotes hours or a policy that you have not given.",
  },
  keepIfHidden: { label: "Keep it even if a treatment that it names is hidden" },
  "faqs.category": { label: "Topic", widget: "category" },
  newCategory: {
    label: "I do mean a new topic",
    hint: "Needed only if its name is very like another's.",
  },
  link: { label: "Link to read on" },
  keywords: line("Words that people might search for"),
  alsoAsked: line("Other ways to ask it", "Searched, and never shown."),
  popular: { label: "Place in Popular Questions" },

  "team.items": { label: "People", one: "person" },
  "team.title": line("Job title"),
  credentials: line(
    "Degree and license",
    "Exactly as they hold them, such as RN, Registered Nurse.",
  ),
  license: { label: "California license" },
  "team.type": line("Kind of license"),
  number: line(),
  performs: treatments("Treatments they perform"),
  bio: { label: "About them" },

  "reviews.items": {
    label: "Reviews",
    one: "review",
    hint: "Only real ones, with written permission.",
  },
  rating: { label: "Stars, from 1 to 5" },
  "reviews.text": { label: "Their words" },
  date: line("When", "Such as March 2027."),
  source: { label: "Where it was first published" },

  "results.items": {
    label: "Before-and-after pairs",
    one: "pair",
    hint: "Unedited, from the same angle in the same light.",
  },
  procedure: line("What was done"),
  shows: {
    label: "Who it shows",
    hint: "A patient only if the clinic itself did this procedure on this person.",
  },
  consent: { label: "Written consent", hint: "Never shown. Keep the person's name out of it." },
  signed: { label: "Signed on" },
  record: line("Where the form is kept"),
  "results.before": { label: "Photo before", widget: "picture" },
  "results.after": { label: "Photo after", widget: "picture" },
  timing: line("When the second was taken"),

  commonName: line("Name for Google", 'Such as Botox, for "Botox in" your town.'),
  shortDesc: { label: "One line for its card" },
  hidden: { label: "Hide it from the site" },
  bookingUrl: line("Booking link"),
  featured: { label: "Highlight it" },
  injectable: { label: "It is an injection", hint: "It must then have warning signs." },
  medical: { label: "It needs a medical license, though nothing is injected" },
  howTo: { label: "Give search engines the visit's steps" },
  intro: { label: "Introduction", hint: FIGURES },
  bookLabel: line("Words on the Book button"),
  textTopic: line("How a text message names it"),
  facts: { label: "Quick facts", hint: "Short, in lower case. Other pages quote them." },
  "treatments.visit": line("Visit length"),
  downtime: line(),
  onset: line("First results"),
  fullResult: line(),
  lasts: line("Results last"),
  schedule: line("How often"),
  cost: line("Cost in words", "Only for a treatment with no prices, such as complimentary."),
  figures: { label: "Other figures that the text quotes", one: "figure" },
  about: { label: "What it is" },
  evidence: { label: "What the evidence says" },
  benefits: { one: "benefit" },
  candidates: { label: "It may suit you if" },
  sections: { label: "Extra sections", one: "section" },
  visitSteps: { label: "The visit, step by step", one: "step" },
  before: { label: "Before you come" },
  after: { label: "Aftercare" },
  emergency: { label: "Call 911 for", one: "sign" },
  sameDay: { label: "Call us the same day for", one: "sign" },
  areas: line(),
  "treatments.products": { label: "Recommended skincare", one: "product", namesProduct: true },
  related: treatments("Related treatments"),
  closing: { label: "Closing invitation" },
  sources: { one: "source" },

  shortName: line("Name in the header"),
  siteUrl: line("The site's address"),
  phone: line("Phone", "Written as (925) 555-0142."),
  email: line("E-mail"),
  street: line(),
  town: line(),
  state: line(),
  zip: line("ZIP code"),
  serviceArea: line("Area that you serve"),
  timeZone: line(),
  offerUrl: line("The promo's link"),
  practiceNotice: {
    hint: "The physician's name, or the name and number on your fictitious name permit.",
  },
  responsiblePhysician: line(undefined, "With MD or DO."),
  openPaymentsUrl: line(
    "Open Payments link",
    "California requires https://openpaymentsdata.cms.gov here.",
  ),

  nearest: treatments("Treatments to suggest instead"),
  "acne.products": products("Products"),
  skincareAddons: products("Skincare that can be added"),
  basePrice: { label: "Price for supplements only" },
  skincarePrice: { label: "Price with skincare" },
  "acne.price": { label: "Fixed price" },
  alsoContainVitaminA: products("Products with vitamin A"),
  supplements: products("Products that are swallowed"),
  "names.items": line(
    "Names",
    "Keep a name here after you stop selling it, so that you are told of any text that still uses it.",
  ),
  updated: { label: "Prices last checked on" },
  "checker.acne": { label: "For acne", namesProduct: true },
  gentle: { label: "Otherwise", namesProduct: true },
  food: { label: "After a food", namesProduct: true },
  brandUrl: line("The brand's website"),
};

export function wordsFor(form: string, key: string): Words {
  const label = sentenceCase(key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));
  return { label, ...(WORDS[`${form}.${key}`] ?? WORDS[key]) };
}
