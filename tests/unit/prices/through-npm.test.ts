import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { copyProject } from "../../support/project-copy.ts";

const HEADER = "Product Name,Category,Price\n";
const LIST = `${HEADER}Balm,Makeup - Lips,28\nGloss,Makeup - Lips,20\n`;

let project: ReturnType<typeof copyProject>;

beforeAll(() => {
  project = copyProject(["app", "scripts", "package.json"]);
  // The launcher would reinstall the packages, which this copy only borrows.
  project.edit("package.json", (text) => text.replaceAll("scripts/launch.js ", ""));
  mkdirSync(join(project.root, "content"));
  project.write("content/products.csv", LIST);
  project.write("edited.csv", `${HEADER}Balm,Makeup - Lips,30\n`);
});

afterAll(() => project.remove());

function npmRun(words: string) {
  const { PATH, HOME, SystemRoot } = process.env;
  const env = { PATH, HOME, SystemRoot, npm_config_update_notifier: "false" };
  const options = { cwd: project.root, env, shell: true, encoding: "utf8" } as const;
  const { status, stdout, stderr } = spawnSync(`npm run prices:import ${words}`, options);
  return { status, output: stdout + stderr };
}

it.each([
  "edited.csv --replace",
  "--replace edited.csv",
  "edited.csv --replace --dry-run",
  "edited.csv --dryrun",
  "edited.csv --sheet=Prices",
])("npm keeps a flag of %j, so nothing is imported", (words) => {
  expect(npmRun(words)).toEqual({ status: 2, output: expect.stringContaining('Put "--"') });
  expect(project.read("content/products.csv")).toBe(LIST);
});

it("a dry run needs no --, and --replace works after one", () => {
  expect(npmRun("edited.csv --dry-run").output).toContain("nothing was written");
  expect(project.read("content/products.csv")).toBe(LIST);
  expect(npmRun("-- edited.csv --replace").output).toContain("Removed (1)");
  expect(project.read("content/products.csv")).not.toContain("Gloss");
});
