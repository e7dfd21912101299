import { homeSchema, reviewsSchema } from "#app/catalog/schemas/home.ts";
import { type GeneratedModule, typedModule } from "./generated-module.ts";
import { readPromo } from "./read-promo.ts";
import type { Sources } from "./sources.ts";

export function readHome(sources: Sources, timeZone: string): () => GeneratedModule[] {
  const file = sources.open("home.yaml");
  sources.hidden.noteMentions(file, "**");
  const text = file.parse(homeSchema);
  const promo = readPromo(sources, timeZone);
  const reviews = sources.open("reviews.yaml").parse(reviewsSchema);

  return () => [typedModule("home", "schemas/home.ts", "HomeContent", { ...text, promo, reviews })];
}
