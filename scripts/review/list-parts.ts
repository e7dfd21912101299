import type { EvidenceTables } from "#app/catalog/evidence.ts";
import { acneSchema } from "#app/catalog/schemas/acne.ts";
import { faqFileSchema } from "#app/catalog/schemas/faq.ts";
import { finderSchema } from "#app/catalog/schemas/finder.ts";
import { serviceSchema } from "#app/catalog/schemas/service.ts";
import { slugOf } from "../content/figures.ts";
import type { Sources } from "../content/sources.ts";
import { evidenceParts } from "./evidence-parts.ts";
import { type Part, versionOf } from "./part.ts";
import { acnePart, faqParts, finderPart, servicePart } from "./treatment-parts.ts";

/** Figures that the owner may change without asking the clinician again. */
const PRACTICAL_FIGURES = /^(clinic|visit|policies|prices|team|results)\.|price$/i;

/**
 * The health content, riskiest first. It is read from the files and not from the site, so that
 * hiding one treatment changes no other part. The files must be free of problems.
 */
export function listParts(sources: Sources, evidence: EvidenceTables): Part[] {
  const { folder, serviceFiles, hidden, figures } = sources;
  const services = serviceFiles.flatMap((file) => {
    const service = file.parse(serviceSchema);
    return service && !service.hidden ? [{ ...service, slug: slugOf(file) }] : [];
  });
  const faqs = folder.yamlIn("faqs").flatMap((file) => file.parse(faqFileSchema) ?? []);
  const isShown = (category: string): boolean =>
    faqs.some((faq) => faq.category === category && !hidden.has(faq.service));
  const acne = folder.yaml("acne.yaml").parse(acneSchema);
  const finder = folder.yaml("finder.yaml").parse(finderSchema);
  const practical = [...figures.values].flatMap(([name, value]) =>
    PRACTICAL_FIGURES.test(name) ? [value] : [],
  );

  return [
    ...services.map(servicePart),
    ...faqParts(
      faqs.filter(({ category }) => isShown(category)),
      services,
    ),
    ...(acne ? [acnePart(acne)] : []),
    ...(finder ? [finderPart(finder)] : []),
    ...evidenceParts(evidence),
  ]
    .toSorted((a, b) => a.risk - b.risk)
    .map((part) => ({ ...part, version: versionOf(part.passages, practical) }));
}
