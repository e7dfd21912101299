import { fileProblem, type Problem } from "./problem.ts";
import { YamlFile } from "./yaml-file.ts";

/** Files that macOS, Windows and Office leave in a folder by themselves. */
const LITTER = /^(\.|~\$|thumbs\.db$|desktop\.ini$)/i;

export interface ContentFiles {
  /** Paths from the content folder, with forward slashes. */
  names: string[];
  read: (name: string) => Uint8Array;
}

/** Reads the content folder, and collects every problem found in it. */
export class ContentFolder {
  readonly problems: Problem[] = [];
  /** What the owner should know of, though it stops nothing. */
  readonly notes: Problem[] = [];
  readonly #files: ContentFiles;
  readonly #yamlFiles = new Map<string, YamlFile>();

  constructor(files: ContentFiles) {
    this.#files = files;
  }

  /** The YAML files opened so far. */
  get opened(): YamlFile[] {
    return [...this.#yamlFiles.values()];
  }

  has(name: string): boolean {
    return this.#files.names.includes(name);
  }

  bytes(name: string): Uint8Array | undefined {
    if (this.has(name)) return this.#files.read(name);
    this.reportFile(name, "This file is missing. Restore it.");
    return undefined;
  }

  /** With `blank`, the file may be missing or hold only comments, and then reads as that. */
  yaml(name: string, blank?: object): YamlFile {
    const opened = this.#yamlFiles.get(name);
    if (opened) return opened;
    if (!name.includes("/")) this.#reportMisnamed(name);
    const file = new YamlFile(name, blank && !this.has(name) ? "" : this.#text(name), this, blank);
    this.#yamlFiles.set(name, file);
    return file;
  }

  /** Every file of a folder that holds YAML alone. */
  yamlIn(folder: string): YamlFile[] {
    return this.list(folder).flatMap((name) => {
      if (name.endsWith(".yaml")) return [this.yaml(name)];
      this.reportFile(name, "Only .yaml files belong here. Rename this one, or move it out.");
      return [];
    });
  }

  /** Paths from the content folder, with forward slashes, in a stable order. */
  list(folder: string): string[] {
    const prefix = folder.endsWith("/") ? folder : `${folder}/`;
    return this.#files.names
      .filter((name) => name.startsWith(prefix) && !LITTER.test(name.replace(/.*\//, "")))
      .toSorted();
  }

  reportFile(file: string, message: string): void {
    this.problems.push(fileProblem(file, message));
  }

  /** Notepad and TextEdit add endings of their own, and the edit would then go unread. */
  #reportMisnamed(name: string): void {
    const stem = name.replace(/\.yaml$/, "");
    for (const file of this.#files.names) {
      const isMeant = file.toLowerCase().replace(/(\.(ya?ml|txt|rtf))+$/, ".") === `${stem}.`;
      if (file === name || !isMeant) continue;
      const message = `This file is not read. Save it as plain text named ${name}, or delete it.`;
      const findings = this.has(name) ? this.notes : this.problems;
      findings.push(fileProblem(file, message));
    }
  }

  #text(name: string): string | undefined {
    const bytes = this.bytes(name);
    try {
      return bytes && new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    } catch {
      this.reportFile(name, "This file is not saved as UTF-8. Save it again with that encoding.");
      return undefined;
    }
  }
}
