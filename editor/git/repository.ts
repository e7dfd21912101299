import { z } from "zod";
import { apiRootOf, BRANCH, type Connection } from "#app/features/editor/connection.ts";
import { fromBase64 } from "./base64.ts";

export const CONTENT = "content/";

/** The content folder by path. A picture's bytes are not fetched, and are empty. */
export type Snapshot = Map<string, Uint8Array>;

const treeSchema = z.object({
  tree: z.array(z.object({ path: z.string(), type: z.string(), sha: z.string() })),
  truncated: z.boolean(),
});

export const isPicture = (name: string): boolean => name.startsWith("images/");

/** Reads the whole content folder, of which Sveltia holds only the files that have forms. */
export class Repository {
  readonly #root: string;
  readonly #blobs = new Map<string, Uint8Array>();
  #authorization = "";
  #latest: Promise<Snapshot> | undefined;

  constructor(connection: Connection) {
    this.#root = `${apiRootOf(connection)}/repos/${connection.repository}`;
  }

  authorize(header: string): void {
    this.#authorization = header;
  }

  /** As last read, which is new enough for a list of choices. */
  recent(): Promise<Snapshot> {
    return this.#latest ?? this.read();
  }

  read(): Promise<Snapshot> {
    this.#latest = this.#fetchSnapshot();
    this.#latest.catch(() => this.forget());
    return this.#latest;
  }

  forget(): void {
    this.#latest = undefined;
  }

  async #fetchSnapshot(): Promise<Snapshot> {
    const { tree: top } = treeSchema.parse(await this.#get(`git/trees/${BRANCH}`));
    const folder = top.find(({ path }) => `${path}/` === CONTENT);
    if (!folder) throw new Error("The repository has no content folder.");

    const files = [];
    for (let page = 1, hasMore = true; hasMore; page += 1) {
      const { tree, truncated } = treeSchema.parse(
        await this.#get(`git/trees/${folder.sha}?recursive=1&page=${page}`),
      );
      files.push(...tree.filter(({ type }) => type === "blob"));
      hasMore = truncated && tree.length > 0;
    }

    const snapshot: Snapshot = new Map();
    // GitHub refuses a hundred requests at once.
    const queue = files.values();
    const fetchRest = async (): Promise<void> => {
      for (const { path, sha } of queue) {
        snapshot.set(path, isPicture(path) ? new Uint8Array() : await this.#blob(sha));
      }
    };
    await Promise.all(Array.from({ length: 8 }, fetchRest));
    return snapshot;
  }

  async #blob(sha: string): Promise<Uint8Array> {
    const bytes =
      this.#blobs.get(sha) ??
      fromBase64(
        z.object({ content: z.string().nullable() }).parse(await this.#get(`git/blobs/${sha}`))
          .content ?? "",
      );
    this.#blobs.set(sha, bytes);
    return bytes;
  }

  async #get(path: string): Promise<unknown> {
    const response = await fetch(`${this.#root}/${path}`, {
      headers: { Authorization: this.#authorization, Accept: "application/json" },
      // A blob never changes, but a branch's tree does.
      cache: path.startsWith("git/blobs/") ? "force-cache" : "no-cache",
    });
    if (!response.ok) throw new Error(`The git host answered ${response.status}.`);
    return response.json();
  }
}
