import type { Review, ReviewArea, SignOff } from "#app/catalog/schemas/sign-off.ts";
import { textHash } from "../content/text-hash.ts";
import { SAMPLE_STAFF } from "../content/samples.ts";

export interface Passage {
  heading: string;
  lines: string[];
}

/** A piece of health content that a clinician reads and signs as one. */
export interface PartText {
  /** Its name in sign-off.yaml and in commands. */
  id: string;
  title: string;
  area: ReviewArea;
  /** What harm a mistake in it could do. 0 is the most. */
  risk: number;
  passages: Passage[];
}

export type Part = PartText & { version: string };

export interface ReviewState {
  parts: Part[];
  signOff: SignOff;
  /** At the clinic. */
  today: string;
}

export type Standing =
  | { state: "signed" | "changed" | "future"; review: Review }
  | { state: "unsigned"; review?: undefined };

/** Covers the words that the clinician is shown, but not their order, spacing or `ignored` values. */
export function versionOf(passages: Passage[], ignored: string[]): string {
  const longestFirst = ignored.toSorted((a, b) => b.length - a.length);
  const reduce = (line: string): string =>
    longestFirst.reduce((text, value) => text.replaceAll(value, ""), line).replace(/\s+/g, " ");
  const lines = passages.flatMap(({ heading, lines: own }) =>
    own.map((line) => reduce(`${heading}: ${line}`)),
  );
  return `v${textHash(lines.toSorted().join("\n"))}`;
}

export function standingOf(part: Part, { reviewed, signed }: SignOff, today: string): Standing {
  const own = signed?.[part.id];
  const found = Object.keys(signed ?? {}).length > 0 ? own : reviewed?.[part.area];
  if (!found) return { state: "unsigned" };
  const review = { by: found.by, on: found.on };
  if (review.on > today) return { state: "future", review };
  return { state: own && own.version !== part.version ? "changed" : "signed", review };
}

/** A page says who reviewed it only while that is true of its present words, and of a real person. */
export function reviewToShow(
  id: string,
  { parts, signOff, today }: ReviewState,
): Review | undefined {
  const part = parts.find((each) => each.id === id);
  const standing = part && standingOf(part, signOff, today);
  return standing?.state === "signed" && !SAMPLE_STAFF.test(standing.review.by)
    ? standing.review
    : undefined;
}
