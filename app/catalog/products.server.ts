import osmosisText from "#app/generated/osmosis.ts";
import priceGuide from "#app/generated/price-guide.ts";
import products from "#app/generated/products.ts";
import { isNamedForVitaminA } from "./vitamin-a.ts";

export { osmosisText, priceGuide, products };

export function hasVitaminA(name: string): boolean {
  return isNamedForVitaminA(name) || priceGuide.alsoContainVitaminA.includes(name);
}
