import { spawnSync } from "node:child_process";

/** What git printed, or undefined if it failed. */
export function git(...args: string[]): string | undefined {
  const { status, stdout } = spawnSync("git", args, { encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}
