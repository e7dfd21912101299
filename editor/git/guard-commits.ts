import { parse } from "yaml";
import { apiRootOf, type Connection } from "#app/features/editor/connection.ts";
import { describeMistakes } from "../checks/describe.ts";
import { findPictureFault } from "../checks/picture-fault.ts";
import { findNewMistakes } from "../checks/run-checks.ts";
import { type Commit, readCommit } from "./commit-request.ts";
import { mergeYaml } from "./merge-yaml.ts";
import { CONTENT, isPicture, type Repository } from "./repository.ts";

const text = (bytes?: Uint8Array): string => new TextDecoder().decode(bytes);

/**
 * Stands between Sveltia and the git host, so that no commit leaves without the build's checks.
 * Sveltia's own `preSave` hears of neither an upload nor a deletion, and is skipped if a script
 * fails to load.
 */
export function guardCommits(connection: Connection, repository: Repository): void {
  const apiOrigin = new URL(apiRootOf(connection)).origin;
  const send = window.fetch.bind(window);

  window.fetch = async (input, init) => {
    if (typeof input !== "string" || !input.startsWith(apiOrigin)) return send(input, init);
    const authorization = new Headers(init?.headers).get("Authorization");
    if (authorization) repository.authorize(authorization);
    const commit = typeof init?.body === "string" ? readCommit(input, init.body) : undefined;
    if (!commit) return send(input, init);

    const refusal = await prepare(commit, repository).catch(
      () =>
        "The change could not be checked, so it was not saved. Check your signal and save again.",
    );
    if (refusal) {
      // Sveltia shows the reason for a form, but not for a picture alone.
      if (![...commit.written.keys()].some((path) => /\.(yaml|csv)$/.test(path)))
        window.alert(refusal);
      return new Response(JSON.stringify({ message: refusal }), { status: 422 });
    }
    return send(input, { ...init, body: commit.toBody() }).finally(() => repository.forget());
  };
}

/** Restores each file's comments, and gives the reason why the commit must not be made, if any. */
async function prepare(
  { written, deleted }: Commit,
  repository: Repository,
): Promise<string | undefined> {
  const before = await repository.read();
  const after = new Map(before);
  for (const path of deleted) after.delete(path.replace(CONTENT, ""));

  for (const [path, bytes] of written) {
    const name = path.replace(CONTENT, "");
    const fault = isPicture(name) && findPictureFault(name, bytes);
    if (fault) return fault;
    if (name.endsWith(".yaml")) {
      written.set(
        path,
        new TextEncoder().encode(mergeYaml(text(before.get(name)), parse(text(bytes)))),
      );
    }
    after.set(name, written.get(path) ?? bytes);
  }

  const mistakes = await findNewMistakes(before, after);
  return mistakes.length > 0 ? describeMistakes(mistakes, after) : undefined;
}
