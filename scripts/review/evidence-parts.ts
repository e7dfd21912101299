import type { EvidenceTables, Ruling, Topic } from "#app/catalog/evidence.ts";
import type { PartText } from "./part.ts";

const TOPICS: Record<Topic, { title: string; risk: number }> = {
  pregnancy: { title: "pregnancy", risk: 1 },
  oncology: { title: "cancer care", risk: 1 },
  nursing: { title: "nursing", risk: 1 },
  acne: { title: "acne", risk: 5 },
};

/** A wrong reassurance does more harm than a wrong warning. */
const VERDICTS: Record<Ruling["verdict"], string> = {
  safe: "No known concerns",
  "use with caution": "Use with caution",
  unknown: "Unknown",
  "not safe": "Not safe",
};

/** The checker's advice on each topic, with everything that it is given for. */
export function evidenceParts({ rulings, entries, names }: EvidenceTables): PartText[] {
  const subjects = rulings.map((): string[] => []);
  // These follow the price list by rule, and a new product must not need a new review.
  const sold = new Set(Object.values(names.catalogue));
  for (const { name, rulings: places, limit } of entries.filter((_, i) => !sold.has(i))) {
    for (const place of places) subjects[place]?.push(name);
    for (const place of limit?.rulings ?? [])
      subjects[place]?.push(`${name} above ${limit?.percent}%`);
  }
  const lines = rulings.map(({ topic, verdict, reason, source }, i) => ({
    topic,
    verdict,
    line: `${subjects[i]?.toSorted().join(", ") || "Products that the clinic sells"} — ${reason} (${source?.title ?? "inference, with no source"})`,
  }));

  return Object.entries(TOPICS).map(([topic, { title, risk }]) => ({
    id: `checker-${topic}`,
    title: `The safety checker: ${title}`,
    area: "evidence",
    risk,
    passages: Object.entries(VERDICTS).map(([verdict, heading]) => ({
      heading,
      lines: [
        ...new Set(
          lines.flatMap((each) =>
            each.topic === topic && each.verdict === verdict ? each.line : [],
          ),
        ),
      ],
    })),
  }));
}
