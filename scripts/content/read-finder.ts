import { type Concern, finderSchema, type FinderTable } from "#app/catalog/schemas/finder.ts";
import { slugOf } from "./figures.ts";
import { type GeneratedModule, typedModule } from "./generated-module.ts";
import type { HiddenServices } from "./hidden-services.ts";
import { oneOf, uniqueCheck } from "./references.ts";
import type { Sources } from "./sources.ts";
import type { YamlFile } from "./yaml-file.ts";

export function readFinder({
  open,
  isService,
  serviceFiles,
  hidden,
}: Sources): () => GeneratedModule[] {
  const file = open("finder.yaml");
  const keys = file.values("treatments.*.*").map(({ path }) => String(path[1]));
  const isTreatment = oneOf(
    keys,
    "is not one of the finder's treatments",
    "Add it under `treatments`.",
  );
  file
    .check("treatments.*.service", isService)
    .check("concerns.*.plans.*.*", isTreatment)
    .check("urgent.*.treatment", isTreatment)
    .check("concerns.*.id", uniqueCheck("is another concern's id. Choose a new one."))
    .check("priorities.*.id", uniqueCheck("is another priority's id. Choose a new one."));
  // A warning under a misspelt treatment would silently never be shown.
  for (const { path } of file.values("(concerns|priorities).*.(why|warnings).*")) {
    const message = isTreatment(String(path.at(-1)));
    if (message) file.report(path, message);
  }

  const table = file.parse(finderSchema);
  const injectables = serviceFiles.filter((service) => service.isSet("injectable"));
  if (table) checkPlans(file, table, injectables.map(slugOf));
  return () => [
    typedModule(
      "finder",
      "schemas/finder.ts",
      "FinderTable",
      table && withoutHidden(table, hidden),
    ),
  ];
}

function withoutHidden(table: FinderTable, hidden: HiddenServices): FinderTable {
  const isShown = (key: string): boolean => !hidden.has(table.treatments[key]?.service);
  const mapPlans = (plans: Concern["plans"]): Concern["plans"] =>
    Object.fromEntries(Object.entries(plans).map(([id, plan]) => [id, plan.filter(isShown)]));
  return {
    ...table,
    treatments: Object.fromEntries(
      Object.entries(table.treatments).filter(([key]) => isShown(key)),
    ),
    concerns: table.concerns.map((concern) => ({
      ...concern,
      plans: mapPlans(concern.plans),
      elsewhere: concern.elsewhere.filter(({ url }) => !hidden.isLinkedBy(url)),
    })),
    urgent: table.urgent.filter(({ treatment }) => isShown(treatment)),
  };
}

/** Every pair of answers has a plan, and every card in it has its two reasons. */
function checkPlans(file: YamlFile, table: FinderTable, injectables: string[]): void {
  for (const [i, concern] of table.concerns.entries()) {
    for (const priority of table.priorities) {
      if (concern.urgent || priority.urgent) continue;
      const path = ["concerns", i, "plans", priority.id];
      const plan = concern.plans[priority.id];
      if (!plan) file.report(path, "This pair of answers has no plan. List its treatments.");

      for (const key of plan ?? []) {
        const treatment = table.treatments[key];
        if (!treatment) continue;
        if (priority.noInjections && injectables.includes(treatment.service)) {
          file.report(
            path,
            `"${key}" is an injection, and this priority asks for none. Remove it.`,
          );
        } else if (!concern.why[key] || !priority.why[key]) {
          const owner = concern.why[key] ? `priority "${priority.id}"` : `concern "${concern.id}"`;
          file.report(
            path,
            `"${key}" has no reason. Add it under \`why\` of the ${owner}, or remove it.`,
          );
        }
      }
    }
  }
}
