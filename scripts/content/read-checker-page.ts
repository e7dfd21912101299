import { checkerPageSchema } from "#app/catalog/schemas/checker-page.ts";
import { reviewToShow, type ReviewState } from "../review/part.ts";
import { type GeneratedModule, typedModule } from "./generated-module.ts";
import type { Sources } from "./sources.ts";

export function readCheckerPage({ open }: Sources): (review: ReviewState) => GeneratedModule[] {
  const settings = open("checker.yaml").parse(checkerPageSchema);
  return (review) => [
    typedModule("checker-settings", "schemas/checker-page.ts", "CheckerSettings", {
      ...settings,
      isReviewed: review.parts.every(
        ({ id, area }) => area !== "evidence" || reviewToShow(id, review),
      ),
    }),
  ];
}
