import { findInexactPrice } from "#app/catalog/exact-price.ts";
import { treatmentPricesSchema } from "#app/catalog/schemas/treatment-prices.ts";
import { formatNamedPrice, leadingPrice } from "#app/catalog/treatment-price.ts";
import type { z } from "zod";
import { slugOf } from "./figures.ts";
import { uniqueCheck } from "./references.ts";
import type { Sources } from "./sources.ts";

export type TreatmentMenu = z.infer<typeof treatmentPricesSchema>;

export function readTreatmentPrices(sources: Sources): TreatmentMenu {
  const { open, isService, serviceFiles, figures, hidden } = sources;
  const file = open("treatment-prices.yaml", {})
    .check("prices.*.service", isService)
    .check("(prices|memberships).*.(name|per)", (text) => findInexactPrice(text, "menu"))
    .check("**.(note|terms|includes).**", (text) => findInexactPrice(text, "prose"))
    .check("memberships.*.name", uniqueCheck("is listed twice. Keep one."));
  const read = file.parse(treatmentPricesSchema);
  const menu = read ?? treatmentPricesSchema.parse({});

  const seen = new Set<string>();
  for (const [i, { service, name, per }] of menu.prices.entries()) {
    const key = [service, name, per].join("\n").toLowerCase();
    if (seen.has(key)) {
      file.report(["prices", i, "name"], `"${name}" has a price already. Keep one, or rename it.`);
    }
    seen.add(key);
  }

  for (const serviceFile of serviceFiles) {
    const slug = slugOf(serviceFile);
    const prices = menu.prices.filter(({ service }) => service === slug);
    figures.addOptional(slug, read, { price: leadingPrice(prices) });
    if (prices.length > 0) {
      serviceFile.check(
        "facts.cost",
        () => "This treatment's prices are in treatment-prices.yaml. Delete this line, or those.",
      );
    }
  }

  const memberships = menu.memberships.filter(
    ({ name, includes }, i) => !hidden.leavesOut(file, ["memberships", i], [name, ...includes]),
  );
  const count = menu.prices.filter(({ service }) => !hidden.has(service)).length;
  figures.addOptional("prices", read, {
    count: count > 1 ? `${count} exact prices` : undefined,
    memberships: memberships.map(formatNamedPrice).join("; "),
  });
  return { ...menu, memberships };
}
