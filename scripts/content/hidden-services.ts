import { aftercarePath, servicePath } from "#app/catalog/paths.ts";
import { phraseStems } from "#app/features/search/engine/query/lexicon.ts";
import type { ContentFolder } from "./content-folder.ts";
import { slugOf } from "./figures.ts";
import type { FieldPath, YamlFile } from "./yaml-file.ts";

const keyOf = (text: string): string => ` ${phraseStems(text).join(" ")} `;

/** The services marked `hidden: true`, and how to tell that other content is about one. */
export class HiddenServices {
  /** What each is called, less any name that a shown service shares, such as "PRP". */
  readonly names = new Map<string, string[]>();
  readonly #folder: ContentFolder;
  readonly #keys: { slug: string; key: string }[];

  constructor(folder: ContentFolder, serviceFiles: YamlFile[]) {
    this.#folder = folder;
    const synonyms = folder.yaml("search/synonyms.yaml").values("treatments.*");
    const namesOf = (file: YamlFile): string[] =>
      [
        ...file.values("(name|alsoKnownAs).**").map(({ value }) => value),
        ...synonyms.flatMap(({ value, path }) =>
          path[1] === slugOf(file) ? value.split(",") : [],
        ),
      ].map((name) => name.trim());

    const hidden = serviceFiles.filter((file) => file.isSet("hidden"));
    const shown = new Set(
      serviceFiles.flatMap((file) => (hidden.includes(file) ? [] : namesOf(file).map(keyOf))),
    );
    for (const file of hidden) {
      const own = namesOf(file).filter((name) => keyOf(name).trim() && !shown.has(keyOf(name)));
      this.names.set(slugOf(file), own);
    }
    this.#keys = [...this.names].flatMap(([slug, names]) =>
      names.map((name) => ({ slug, key: keyOf(name) })),
    );
  }

  has(slug: string | undefined): boolean {
    return slug !== undefined && this.names.has(slug);
  }

  isLinkedBy(url: string | undefined): boolean {
    const path = url?.replace(/[?#].*/, "");
    return [...this.names.keys()].some(
      (slug) => path === servicePath(slug) || path === aftercarePath(slug),
    );
  }

  /** The slug of a hidden service that the text names. */
  namedIn(text: string): string | undefined {
    const words = this.#keys.length > 0 ? keyOf(text) : "";
    return this.#keys.find(({ key }) => words.includes(key))?.slug;
  }

  /** Whether an entry must go because its texts name a hidden service. If so, the owner is told. */
  leavesOut(file: YamlFile, path: FieldPath, texts: string[]): boolean {
    const slug = texts.map((text) => this.namedIn(text)).find(Boolean);
    if (slug) this.#note(file, path, `This is left out while "${slug}" is hidden.`);
    return slug !== undefined;
  }

  /** No program can reword a sentence, so the owner is told of each that still names one. */
  noteMentions(file: YamlFile, pattern: string): void {
    for (const { value, path } of file.values(pattern)) {
      const isProse =
        value.includes(" ") && !path.some((key) => /^(confirm|alt|sources)$/.test(String(key)));
      const slug = isProse && this.namedIn(value);
      if (slug)
        this.#note(
          file,
          path,
          `This still names "${slug}", which is hidden. Reword it if it offers it.`,
        );
    }
  }

  #note(file: YamlFile, path: FieldPath, message: string): void {
    this.#folder.notes.push(file.locate(path, message));
  }
}
