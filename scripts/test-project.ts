import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";

/** A copy of the project with the tests' own content, so that no edit of the owner's can fail a test. */
export const TEST_PROJECT = ".cache/test-project";

const FIXTURE = "tests/fixtures/content-format-2.tar.gz";
/** These are tuned with the code that reads them, and so are tested as they stand. */
const TABLES = ["content/checker", "content/search"];
const NOT_COPIED =
  /^(content|node_modules|build|test-results|\.(git|cache|node|wrangler|dev\.vars.*)|.*\.env)$/;

export function prepareTestProject(): void {
  rmSync(TEST_PROJECT, { recursive: true, force: true });
  mkdirSync(TEST_PROJECT, { recursive: true });
  const copy = (path: string): void => cpSync(path, join(TEST_PROJECT, path), { recursive: true });

  for (const name of readdirSync(".")) if (!NOT_COPIED.test(name)) copy(name);
  symlinkSync(resolve("node_modules"), join(TEST_PROJECT, "node_modules"), "junction");
  execFileSync("tar", ["-xzf", "-"], { cwd: TEST_PROJECT, input: readFileSync(FIXTURE) });
  for (const folder of TABLES) {
    rmSync(join(TEST_PROJECT, folder), { recursive: true });
    copy(folder);
  }
}
