import { distance } from "fastest-levenshtein";
import { phraseStems } from "#app/features/search/engine/query/lexicon.ts";
import { slugify } from "./slugify.ts";
import { didYouMean } from "./suggest.ts";

export interface CategoryUse {
  category: string;
  /** The owner has said that it is meant as a topic of its own. */
  isNew: boolean;
}

export interface CategoryDoubt<Use> {
  use: Use;
  /** A slip stops the build. Of any other new topic, the owner is only told. */
  isSlip: boolean;
  message: string;
}

const IF_NEW = 'If it is a topic of its own, add the line "newCategory: true" under it.';

/** Each category becomes a topic on the FAQ page, so a second spelling would split one in two. */
export function doubtCategories<Use extends CategoryUse>(
  uses: Use[],
  builtIn: string[],
): CategoryDoubt<Use>[] {
  const topics = [...Map.groupBy(uses, ({ category }) => slugify(category)).values()];
  const known = [...builtIn];

  // The commoner of two spellings is taken for the right one.
  return topics
    .toSorted((a, b) => b.length - a.length)
    .flatMap((topic): CategoryDoubt<Use>[] => {
      const name = topic[0]?.category ?? "";
      const isKnown = known.some((other) => slugify(other) === slugify(name));
      const isMeant = isKnown || topic.some(({ isNew }) => isNew);
      const meant = isMeant ? undefined : known.find((other) => isRespelling(name, other));
      if (meant) {
        const message = `"${name}" would start a second topic beside "${meant}". Write "${meant}". ${IF_NEW}`;
        return topic.map((use) => ({ use, isSlip: true, message }));
      }
      const message = `"${name}" starts a new topic, with this one question.${didYouMean(name, known)} ${IF_NEW}`;
      known.push(name);
      return isMeant || topic.length > 1
        ? []
        : topic.map((use) => ({ use, isSlip: false, message }));
    });
}

function isRespelling(name: string, other: string): boolean {
  if (wordsOf(name) === wordsOf(other)) return true;
  const [a, b] = [lettersOf(name), lettersOf(other)];
  const length = Math.min(a.length, b.length);
  const isTransposed = a.split("").toSorted().join("") === b.split("").toSorted().join("");
  const allowed = length >= 10 || isTransposed ? 2 : Number(length >= 5);
  return distance(a, b) <= allowed;
}

/** The same for "Toxin Injections" and "injection, toxin". */
function wordsOf(name: string): string {
  const stems = phraseStems(name).filter((stem) => stem !== "and");
  return stems.toSorted().join(" ") || name;
}

function lettersOf(name: string): string {
  return slugify(name).replaceAll("-", "");
}
