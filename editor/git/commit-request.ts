import { z } from "zod";
import { fromBase64, toBase64 } from "./base64.ts";

export interface Commit {
  /** By path from the repository's root. */
  written: Map<string, Uint8Array>;
  deleted: string[];
  /** The request's body, with what `written` now holds. */
  toBody: () => string;
}

const giteaSchema = z.looseObject({
  files: z.array(
    z.looseObject({
      operation: z.string(),
      path: z.string(),
      content: z.string(),
      from_path: z.string().optional(),
    }),
  ),
});

const gitHubSchema = z.looseObject({
  variables: z.looseObject({
    input: z.looseObject({
      fileChanges: z.looseObject({
        additions: z.array(z.looseObject({ path: z.string(), contents: z.string() })),
        deletions: z.array(z.looseObject({ path: z.string() })).default([]),
      }),
    }),
  }),
});

/**
 * The commit that one of Sveltia's requests would make, if any.
 *
 * @throws for a commit in a form that is not known, which must not pass unchecked
 */
export function readCommit(url: string, body: string): Commit | undefined {
  if (url.endsWith("/contents")) return readGitea(JSON.parse(body));
  const isMutation = url.endsWith("/graphql") && body.includes("createCommitOnBranch(");
  return isMutation ? readGitHub(JSON.parse(body)) : undefined;
}

function readGitea(body: unknown): Commit {
  const request = giteaSchema.parse(body);
  const kept = request.files.filter(({ operation }) => operation !== "delete");
  const written = new Map(kept.map(({ path, content }) => [path, fromBase64(content)]));
  return {
    written,
    deleted: request.files.flatMap(({ operation, path, from_path: from }) =>
      operation === "delete" ? [path] : from && from !== path ? [from] : [],
    ),
    toBody() {
      for (const file of kept) file.content = toBase64(written.get(file.path) ?? new Uint8Array());
      return JSON.stringify(request);
    },
  };
}

function readGitHub(body: unknown): Commit {
  const request = gitHubSchema.parse(body);
  const { additions, deletions } = request.variables.input.fileChanges;
  const written = new Map(additions.map(({ path, contents }) => [path, fromBase64(contents)]));
  return {
    written,
    deleted: deletions.map(({ path }) => path),
    toBody() {
      for (const file of additions)
        file.contents = toBase64(written.get(file.path) ?? new Uint8Array());
      return JSON.stringify(request);
    },
  };
}
