import { spawnSync } from "node:child_process";
import type { Commit } from "#app/features/desk/status/commit.ts";

function git(...args: string[]): string {
  const { status, stdout } = spawnSync("git", args, { encoding: "utf8" });
  return status === 0 ? stdout.trim() : "";
}

/** The commit that is being built, or null without git or a repository. */
export function readCommit(): Commit | null {
  const [hash, seconds, subject = ""] = git(
    "log",
    "-1",
    "--no-show-signature",
    "--format=%h%n%ct%n%s",
  ).split("\n");
  if (!hash) return null;
  return {
    hash,
    subject,
    time: Number(seconds) * 1000,
    hasEdits: git("status", "--porcelain") !== "",
  };
}
