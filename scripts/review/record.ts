import { parseDocument } from "yaml";
import type { Review, SignOff } from "#app/catalog/schemas/sign-off.ts";
import { didYouMean } from "../content/suggest.ts";
import { type Part, standingOf } from "./part.ts";

/** The parts that the names stand for: a part's own id, an area such as "faqs", or "all". */
export function chooseParts(parts: Part[], names: string[]): Part[] | { error: string } {
  const namesOf = ({ id, area }: Part): string[] => [id, area, "all"];
  const known = new Set(parts.flatMap(namesOf));
  const unknown = names.find((name) => !known.has(name));
  if (unknown === undefined)
    return parts.filter((part) => namesOf(part).some((name) => names.includes(name)));
  return { error: `There is no part called "${unknown}".${didYouMean(unknown, known)}` };
}

/** One word, such as a part's id, is no one's name and degree. */
export function isReviewerName(text: string): boolean {
  return /\S\s+\S/.test(text);
}

interface Signing {
  signOff: SignOff;
  parts: Part[];
  chosen: Part[];
  review: Review;
}

/** The new `signed`. A review of a whole area is carried over to its parts, as they are now. */
export function signParts({
  signOff,
  parts,
  chosen,
  review,
}: Signing): NonNullable<SignOff["signed"]> {
  const signed = { ...signOff.signed };
  for (const part of parts) {
    const standing = standingOf(part, signOff, review.on);
    if (chosen.includes(part)) signed[part.id] = { ...review, version: part.version };
    else if (standing.state === "signed")
      signed[part.id] = { ...standing.review, version: part.version };
  }
  return signed;
}

/** The new text of sign-off.yaml, given its `source`. */
export function recordReview({ source, ...signing }: Signing & { source: string }): string {
  const document = parseDocument(source);
  document.set("signed", signParts(signing));
  return document.toString({ lineWidth: 0, nullStr: "" });
}
