import type { AcneProgram } from "#app/catalog/schemas/acne.ts";
import type { FaqEntry } from "#app/catalog/schemas/faq.ts";
import type { FinderTable } from "#app/catalog/schemas/finder.ts";
import type { ServiceFile } from "#app/catalog/schemas/service.ts";
import { slugify } from "../content/slugify.ts";
import type { PartText, Passage } from "./part.ts";

type Service = ServiceFile & { slug: string };

/** FAQs that give no health advice. */
const PRACTICAL = ["Pricing", "About Us"];
const NOT_WORDS = new Set(["type", "color", "url", "label", "featured"]);

/** Every text in a value. An entry's own texts make one line. */
function linesOf(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (Array.isArray(value)) return value.flatMap(linesOf);
  if (typeof value !== "object" || value === null) return [];
  const own = Object.entries(value).flatMap(([key, item]) =>
    NOT_WORDS.has(key) ? [] : linesOf(item),
  );
  return [own.join(" — ")];
}

function passagesOf(byHeading: Record<string, unknown>): Passage[] {
  return Object.entries(byHeading)
    .map(([heading, value]) => ({ heading, lines: linesOf(value).filter(Boolean) }))
    .filter(({ lines }) => lines.length > 0);
}

/** A price, a picture or a booking link is no health text, and changes no version. */
export function servicePart(service: Service): PartText {
  const { slug, name, injectable, medical, warningSigns, facts, sections } = service;
  const { cost: _price, ...timings } = facts;
  return {
    id: slug,
    title: name,
    area: "treatments",
    risk: injectable || medical ? 0 : warningSigns ? 2 : 4,
    passages: passagesOf({
      "Call 911 for": warningSigns?.emergency,
      "Call the same day for": warningSigns?.sameDay,
      "Who should wait": service.whoShouldWait,
      "Side effects": service.sideEffects,
      Before: service.before,
      Afterward: service.after,
      Evidence: [service.evidence, service.sources],
      Timings: Object.entries(timings).map(([fact, value]) => `${fact}: ${value}`),
      "What it is": [
        service.description,
        service.shortDesc,
        service.tagline,
        service.intro,
        service.about?.paragraphs,
      ],
      "Benefits, and whom it suits": [service.benefits, service.candidates],
      Options: sections.flatMap((section) =>
        "items" in section ? [section.intro, section.items] : [],
      ),
      "The visit": service.visitSteps,
      Skincare: service.products,
    }),
  };
}

export function faqParts(entries: FaqEntry[], services: Service[]): PartText[] {
  const advice = entries.filter(({ category }) => !PRACTICAL.includes(category));
  return [...Map.groupBy(advice, ({ category }) => category)].map(([category, faqs]) => {
    const isMedical = services.some(
      ({ slug, injectable, medical }) =>
        (injectable || medical) && faqs.some(({ service }) => service === slug),
    );
    return {
      id: `faq-${slugify(category)}`,
      title: `FAQs: ${category}`,
      area: "faqs",
      risk: /safety/i.test(category) ? 0 : isMedical ? 2 : 5,
      passages: faqs.map(({ question, answer }) => ({ heading: question, lines: [answer] })),
    };
  });
}

export function acnePart({ packages, treatments, homeCare }: AcneProgram): PartText {
  return {
    id: "acne-program",
    title: "The acne program",
    area: "treatments",
    risk: 3,
    passages: passagesOf({
      Packages: packages.map(
        ({ name, description, teenDescription, products, skincareAddons }) => ({
          name,
          description,
          teenDescription,
          products,
          skincareAddons,
        }),
      ),
      Treatments: treatments.map(({ service: _slug, ...words }) => words),
      "Home care": homeCare,
    }),
  };
}

export function finderPart({ treatments, concerns, priorities, urgent }: FinderTable): PartText {
  const named = (texts: Record<string, string>): string[] =>
    Object.entries(texts).map(([key, text]) => `${treatments[key]?.name ?? key}: ${text}`);
  const plansOf = (plans: Record<string, string[]>): string[] =>
    Object.entries(plans).map(
      ([priority, keys]) =>
        `Plan for ${priority}: ${keys.map((key) => treatments[key]?.name).join(", ")}`,
    );
  return {
    id: "finder",
    title: "The Treatment Finder",
    area: "finder",
    risk: 4,
    passages: passagesOf({
      ...Object.fromEntries(
        concerns.map(({ label, warnings, why, elsewhere, plans }) => [
          label,
          [named(warnings), named(why), elsewhere, plansOf(plans)],
        ]),
      ),
      ...Object.fromEntries(priorities.map(({ label, why }) => [label, named(why)])),
      "Before an event": urgent.map(({ why, settles }) => `${why} Settles: ${settles.phrase}.`),
      Treatments: Object.values(treatments).map(({ service: _slug, ...words }) => words),
    }),
  };
}
