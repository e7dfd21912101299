import { type ResultPair, resultsSchema } from "#app/catalog/schemas/results.ts";
import type { Sources } from "./sources.ts";

export function readResults(sources: Sources, today: string): () => ResultPair[] {
  const { open, isService, images, figures, hidden } = sources;
  const file = open("results.yaml", [])
    .check("*.service", isService)
    .check("*.(before|after)", images.check)
    .check("*.consent.signed", (signed) =>
      /^\d{4}-/.test(signed) && signed > today
        ? "This is in the future. Give the day on which the consent was signed."
        : undefined,
    );
  const read = file.parse(resultsSchema);
  for (const [i, { before, after }] of (read ?? []).entries()) {
    if (before === after)
      file.report([i, "after"], "This is the same picture as `before`. Name the other.");
  }

  const shown = (read ?? []).filter(({ service }) => !hidden.has(service));
  figures.addOptional("results", read && { sample: false }, {
    count: shown.length > 1 ? `${shown.length} pairs` : shown.length === 1 ? "one pair" : undefined,
  });

  // A photograph's own name could be a patient's, so it is published under the treatment's.
  return () =>
    shown.map(({ consent: _unpublished, before, after, ...pair }) => ({
      ...pair,
      before: images.publish(
        { file: before, alt: `Before: ${pair.procedure}` },
        `${pair.service}-before`,
      ),
      after: images.publish(
        { file: after, alt: `After: ${pair.procedure}` },
        `${pair.service}-after`,
      ),
    }));
}
