import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Sharp } from "sharp";
import { isPhoto } from "../photos/names.ts";
import type { Pixels } from "../photos/working-copy.ts";
import { ContentError, fileProblem, type Problem } from "./problem.ts";

export const DAMAGED = "This picture is damaged, or is not what its name says. Export it again.";

/** A short fingerprint of everything that decides a file's bytes. */
export function contentHash(...inputs: (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const input of inputs) hash.update(input);
  return hash.digest("hex").slice(0, 10);
}

/** A picture in the content folder. It holds no pixels, since dozens would not fit in memory. */
export interface Picture {
  /** Relative to the content folder. */
  file: string;
  hash: string;
  width: number;
  height: number;
  decode: () => Promise<Pixels>;
}

type Make = (pixels: Sharp) => Promise<Buffer> | Buffer;

export interface Progress {
  file: string;
  /** Counts from 1, among the photographs that have a file still to make. */
  number: number;
  total: number;
}

/**
 * The files served under /media. Each name holds a hash of its input, so a file that exists is
 * never made again, and browsers may keep it for good.
 */
export class MediaFolder {
  readonly #root: string;
  readonly #wanted = new Map<string, { name: string; picture: Picture; make: Make }>();

  constructor(root: string) {
    this.#root = root;
  }

  /** Plans a file and returns its URL. Nothing is made until `write`. */
  add(name: string, picture: Picture, make: Make): string {
    this.#wanted.set(name, { name, picture, make });
    return `/media/${name}`;
  }

  /**
   * Makes the missing files one at a time, which bounds the memory and lets a stopped build keep
   * what it finished. Then removes those that nothing uses any more.
   *
   * @throws ContentError for the pictures that turn out not to decode
   */
  async write(onProgress?: (progress: Progress) => void): Promise<void> {
    await mkdir(this.#root, { recursive: true });
    const missing = [...this.#wanted.values()].filter(
      ({ name }) => !existsSync(join(this.#root, name)),
    );
    const jobs = [...Map.groupBy(missing, ({ picture }) => picture)];
    const problems: Problem[] = [];
    const photos = jobs.map(([{ file }]) => file).filter(isPhoto);
    for (const [{ file, decode }, outputs] of jobs) {
      const number = photos.indexOf(file) + 1;
      if (number > 0) onProgress?.({ file, number, total: photos.length });
      const pixels = await decode().catch((error: unknown) => {
        const damage = fileProblem(file, DAMAGED);
        problems.push(...(error instanceof ContentError ? error.problems : [damage]));
      });
      if (!pixels) continue;
      for (const { name, make } of outputs) await this.#save(name, await make(pixels()));
    }
    if (problems.length > 0) throw new ContentError(problems);

    const stale = (await readdir(this.#root)).filter((name) => !this.#wanted.has(name));
    await Promise.all(stale.map((name) => rm(join(this.#root, name), { force: true })));
  }

  /** A file gets its name only once it is whole. A draft left by a stopped build is stale. */
  async #save(name: string, bytes: Buffer): Promise<void> {
    const draft = join(this.#root, `${randomUUID()}.part`);
    await writeFile(draft, bytes, { flush: true });
    await rename(draft, join(this.#root, name));
  }
}
