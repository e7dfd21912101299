import type { CompiledSearch, SearchWording } from "#app/catalog/schemas/search.ts";
import { buildIndex } from "./engine/index/build-index.ts";
import type { SearchContent } from "./engine/index/content.ts";
import { triageWords } from "./triage/vocabulary/all-words.ts";

/** Runs at build time. The Worker only opens what this returns. */
export function compileSearch(wording: SearchWording, content: SearchContent): CompiledSearch {
  const { dangerSigns: signs, synonyms } = wording;
  const treatmentNames = Object.fromEntries(
    [...content.services, ...content.hidden].map(({ slug, name, alsoKnownAs }) => [
      slug,
      [name, ...alsoKnownAs, ...(synonyms.treatments[slug] ?? [])],
    ]),
  );
  return {
    index: buildIndex(wording, content, triageWords(signs)),
    triage: { signs, treatmentNames },
    notOffered: content.notOffered,
    hidden: content.hidden,
  };
}
