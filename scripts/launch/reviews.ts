import { SAMPLE_STAFF } from "../content/samples.ts";
import { type ReviewState, standingOf } from "../review/part.ts";

/** The day that has begun anywhere on Earth, so that no reviewer's "today" is in the future. */
function latestToday(): string {
  return new Date(Date.now() + 14 * 3_600_000).toISOString().slice(0, 10);
}

/** What the clinician has yet to sign. An area that is wholly unread takes one line. */
export function missingReviews({ parts, signOff }: ReviewState): string[] {
  return [...Map.groupBy(parts, ({ area }) => area)].flatMap(([area, members]) => {
    const standings = members.map((part) => ({
      part,
      ...standingOf(part, signOff, latestToday()),
    }));
    if (standings.every(({ state }) => state === "unsigned")) {
      return `Record who reviewed the ${area}, and when. Start with npm run review-pack.`;
    }
    return standings.flatMap(({ part: { id, title }, state, review }) => {
      const name = `"${title}" (${id})`;
      if (!review) return `${name} has not been reviewed.`;
      if (state === "changed")
        return `${name} has changed since ${review.by} read it on ${review.on}.`;
      if (state === "future") return `The review of ${name} is dated in the future.`;
      return SAMPLE_STAFF.test(review.by) ? `The review of ${name} is by a made-up person.` : [];
    });
  });
}
