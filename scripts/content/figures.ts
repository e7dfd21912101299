import { formatDollars } from "#app/catalog/product.ts";
import type { ContentFolder } from "./content-folder.ts";
import { didYouMean } from "./suggest.ts";
import type { YamlFile } from "./yaml-file.ts";

export const PLACEHOLDER = /\{\{\s*([^{}]*?)\s*\}\}/g;

export function slugOf(file: YamlFile): string {
  return file.name.replace(/^.*\/|\.yaml$/g, "");
}

function namesIn(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].map(([, name = ""]) => name);
}

/** What each `{{name}}` stands for, so that a fact is written once and never stale. */
export class Figures {
  readonly #values = new Map<string, string>();
  /** Names that the owner may leave without a value, and has. */
  readonly #notGiven = new Set<string>();
  readonly #samples = new Set<string>();
  /** Names, or their first parts, whose file has a fault. It is reported once, at the file. */
  readonly #unreadable = new Set<string>();

  constructor(folder: ContentFolder, serviceFiles: YamlFile[]) {
    const values = this.#values;
    const clinic = folder.yaml("clinic.yaml");
    const acne = folder.yaml("acne.yaml");

    for (const { value, path } of clinic.values("**"))
      values.set(`clinic.${path.join(".")}`, value);
    const address = (part: string): string => values.get(`clinic.address.${part}`) ?? "";
    values.set(
      "clinic.address",
      `${address("street")}, ${address("town")}, ${address("state")} ${address("zip")}`,
    );

    for (const file of serviceFiles) {
      for (const { value, path } of file.values("(facts|figures).*")) {
        values.set(`${slugOf(file)}.${String(path[1])}`, value);
      }
    }

    for (const { value } of acne.values("consultationMinutes")) {
      values.set("acne.consultationMinutes", value);
    }
    for (const { value: id, path } of acne.values("packages.*.id")) {
      const prices = acne.values(`packages.${String(path[1])}.(price|basePrice|skincarePrice)`);
      for (const price of prices) {
        values.set(`acne.${id}.${String(price.path[2])}`, formatDollars(Number(price.value)));
      }
    }

    for (const file of [clinic, acne, ...serviceFiles]) {
      if (!file.isReadable) this.#unreadable.add(slugOf(file));
    }
  }

  /** Figures that the owner need not give. `origin` is their file's data, or undefined if faulty. */
  addOptional(
    prefix: string,
    origin: { sample: boolean } | undefined,
    values: Record<string, string | undefined>,
  ): void {
    for (const [key, value] of Object.entries(values)) {
      const name = `${prefix}.${key}`;
      if (!origin) this.#unreadable.add(name);
      else if (!value) this.#notGiven.add(name);
      else this.#values.set(name, value);
      if (origin?.sample && value) this.#samples.add(name);
    }
  }

  get values(): ReadonlyMap<string, string> {
    return this.#values;
  }

  quotesNotGiven(text: string): boolean {
    return namesIn(text).some((name) => this.#notGiven.has(name) && !this.#values.has(name));
  }

  quotesSample(text: string): boolean {
    return namesIn(text).some((name) => this.#samples.has(name));
  }

  fill(file: YamlFile): YamlFile {
    return file.rewriteText((text, path) => {
      let isWhole = true;
      const filled = text.replace(PLACEHOLDER, (placeholder, name: string) => {
        const value = this.#values.get(name);
        if (value !== undefined) return value;
        isWhole = false;
        const isReported = [name, name.split(".")[0] ?? ""].some((n) => this.#unreadable.has(n));
        if (!isReported) file.report(path, this.#describeMissing(name));
        return placeholder;
      });
      if (isWhole && /\{\{|\}\}|\{[\w-]+\.[\w.-]+\}/.test(filled)) {
        file.report(path, "A figure needs two braces on each side, as in {{toxin.lasts}}.");
      }
      return filled;
    });
  }

  #describeMissing(name: string): string {
    if (this.#notGiven.has(name)) {
      return `The figure "${name}" has not been given. Give it, reword this, or in an FAQ add an \`otherwise\` answer.`;
    }
    const known = [...this.#values.keys(), ...this.#notGiven];
    const mend = didYouMean(name, known) || " Add it to the service's facts or figures.";
    return `There is no figure called "${name}".${mend}`;
  }
}
