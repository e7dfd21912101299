import { type Review, signOffSchema } from "#app/catalog/schemas/sign-off.ts";
import { SAMPLE_STAFF } from "./samples.ts";
import type { Sources } from "./sources.ts";

/** The review of the treatment pages, once it has taken place and is not by a made-up person. */
export function readTreatmentReview({ folder }: Sources, today: string): Review | undefined {
  const review = folder.yaml("sign-off.yaml", { reviewed: {} }).parse(signOffSchema)
    ?.reviewed.treatments;
  return review && review.on <= today && !SAMPLE_STAFF.test(review.by) ? review : undefined;
}
