import type { Commit } from "#app/features/desk/status/commit.ts";
import { git } from "./git.ts";

/** The commit that is being built, or null without git or a repository. */
export function readCommit(): Commit | null {
  const log = git("log", "-1", "--no-show-signature", "--format=%h%n%ct%n%s") ?? "";
  const [hash, seconds, subject = ""] = log.split("\n");
  if (!hash) return null;
  return {
    hash,
    subject,
    time: Number(seconds) * 1000,
    hasEdits: Boolean(git("status", "--porcelain")),
  };
}
