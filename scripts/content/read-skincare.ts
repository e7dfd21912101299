import { acneSchema } from "#app/catalog/schemas/acne.ts";
import {
  osmosisSchema,
  type PriceGuideFile,
  priceGuideSchema,
  type PriceGuideSettings,
} from "#app/catalog/schemas/price-guide.ts";
import { isNamedForVitaminA } from "#app/catalog/vitamin-a.ts";
import { type GeneratedModule, typedModule } from "./generated-module.ts";
import { uniqueCheck } from "./references.ts";
import type { Sources } from "./sources.ts";

/** The price list, the skincare line's page, and the acne program that is built from it. */
export function readSkincare(sources: Sources): () => GeneratedModule[] {
  const { open, images, products, isService, hidden } = sources;
  const guide = open("price-guide.yaml").parse(priceGuideSchema);
  const osmosis = open("osmosis.yaml").parse(osmosisSchema);
  const acneFile = open("acne.yaml");
  hidden.noteMentions(acneFile, "(packages|homeCare).*.description");
  const acne = acneFile
    .check("treatments.*.service", isService)
    .check("packages.*.id", uniqueCheck("is another package's id. Choose a new one."))
    .parse(acneSchema);

  return () => [
    typedModule("products", "product.ts", "Product[]", products),
    typedModule(
      "price-guide",
      "schemas/price-guide.ts",
      "PriceGuideSettings",
      guide && publishGuide(guide),
    ),
    typedModule(
      "osmosis",
      "schemas/price-guide.ts",
      "OsmosisText",
      osmosis && {
        ...osmosis,
        elixirBar: { ...osmosis.elixirBar, image: images.publish(osmosis.elixirBar.image) },
      },
    ),
    typedModule(
      "acne",
      "schemas/acne.ts",
      "AcneProgram",
      acne && {
        ...acne,
        treatments: acne.treatments.filter(({ service }) => !hidden.has(service)),
      },
    ),
  ];
}

/** Leaves out what the price list itself says, which is listed only so that the build can check it. */
function publishGuide({ supplements: _checked, ...guide }: PriceGuideFile): PriceGuideSettings {
  const alsoContainVitaminA = guide.alsoContainVitaminA.filter((name) => !isNamedForVitaminA(name));
  return { ...guide, alsoContainVitaminA };
}
