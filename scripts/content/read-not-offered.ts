import { type NotOffered, notOfferedSchema } from "#app/catalog/schemas/not-offered.ts";
import { phraseStems } from "#app/features/search/engine/query/lexicon.ts";
import { slugOf } from "./figures.ts";
import type { Sources } from "./sources.ts";

const keyOf = (name: string): string => phraseStems(name).join(" ");

/** The treatments that the clinic lists as not offered, and those that it has hidden. */
export function readNotOffered({ open, isService, serviceFiles, hidden }: Sources): NotOffered[] {
  const offered = new Map(
    serviceFiles
      .filter((file) => !hidden.has(slugOf(file)))
      .flatMap((file) =>
        file.values("(name|alsoKnownAs).**").map(({ value }) => [keyOf(value), slugOf(file)]),
      ),
  );
  const file = open("not-offered.yaml", { treatments: [] })
    .check("treatments.*.nearest.*", isService)
    .check("treatments.*.(name|alsoKnownAs).**", (name) => {
      const slug = offered.get(keyOf(name));
      return (
        slug && `"${name}" is on the menu, in services/${slug}.yaml. Delete it from this list.`
      );
    });
  const listed = (file.parse(notOfferedSchema)?.treatments ?? []).map((treatment) => ({
    ...treatment,
    nearest: treatment.nearest.filter((slug) => !hidden.has(slug)),
    note: treatment.note && hidden.namedIn(treatment.note) ? undefined : treatment.note,
  }));
  const withdrawn = [...hidden.names.values()].flatMap(([name, ...alsoKnownAs]) =>
    name ? [{ name, alsoKnownAs, nearest: [], isHidden: true }] : [],
  );
  return [...listed, ...withdrawn];
}
