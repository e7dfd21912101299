import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { runnerEnv } from "../../support/workflow.ts";

const SCRIPT = resolve(import.meta.dirname, "../../../scripts/undo.ts");
let root = "";
let first = "";

function git(folder: string, ...args: string[]) {
  const author = ["-c", "user.name=Ana", "-c", "user.email=ana@clinic.test"];
  const env = { PATH: process.env.PATH };
  const options = { cwd: join(root, folder), env, encoding: "utf8", stdio: "pipe" } as const;
  return execFileSync("git", [...author, ...args], options).trim();
}

/** Commits files, deleting those that are null, and returns the change's code. */
function save(subject: string, files: Record<string, string | null>) {
  for (const [name, text] of Object.entries(files)) {
    if (text === null) rmSync(join(root, "desk", name));
    else writeFileSync(join(root, "desk", name), text);
  }
  git("desk", "add", "--all");
  git("desk", "commit", "--message", subject);
  git("desk", "push", "../origin", "HEAD:main");
  return git("desk", "rev-parse", "--short", "HEAD");
}

function undo(CHANGE = "", meanwhile = () => {}) {
  const temp = mkdtempSync(join(root, "run-"));
  const cwd = join(temp, "checkout");
  git(".", "clone", "--branch=main", "origin", cwd);
  meanwhile();
  const env = { ...runnerEnv(temp, "http://127.0.0.1"), CHANGE };
  const { status, stdout } = spawnSync(process.execPath, [SCRIPT], { cwd, env, encoding: "utf8" });
  return { status, stdout, summary: readFileSync(env.GITHUB_STEP_SUMMARY, "utf8") };
}

const saved = (file: string) => git("origin", "show", `main:${file}`);

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "undo "));
  git(".", "init", "--bare", "origin");
  git(".", "init", "desk");
  mkdirSync(join(root, "desk/content"));
  first = save("Start", { "content/promo.yaml": "A", "content/café.jpg": "\0photo" });
});
afterEach(() => rmSync(root, { recursive: true }));

test("the latest change to the content is undone, and the undo can be undone", () => {
  save("::error::$(New) promo", { "content/promo.yaml": "B", "content/café.jpg": null });
  save("Code", { "code.ts": "1" });
  const { status, stdout, summary } = undo();
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
  expect(summary).toContain("` ::error::$(New) promo `");
  expect(["content/promo.yaml", "content/café.jpg", "code.ts"].map(saved)).toEqual([
    "A",
    "\0photo",
    "1",
  ]);
  expect(git("origin", "log", "-1", "--format=%an", "main")).toBe("maria");

  undo(/code (\w+)/.exec(summary)?.[1]);
  expect(saved("content/promo.yaml")).toBe("B");
});

test("an earlier change is undone by its code, once, and later ones stay", () => {
  const code = save("Promo", { "content/promo.yaml": "B" });
  save("Hours", { "content/visit.yaml": "9" });
  expect(undo(` ${code.toUpperCase()} `).status).toBe(0);
  expect(["content/promo.yaml", "content/visit.yaml"].map(saved)).toEqual(["A", "9"]);
  expect(undo(code)).toMatchObject({ status: 1, summary: expect.stringContaining("already") });
});

test("what cannot be undone safely is refused in plain words, and nothing is pushed", () => {
  const overwritten = save("Promo", { "content/promo.yaml": "B" });
  const release = save("Release", { "content/promo.yaml": "C", "code.ts": "1" });
  for (const [code, words] of [
    ["", "more than the site's content"],
    [first, "more than the site's content"],
    [overwritten, "A later change"],
    ["0000000", "No change has that code"],
    ["--all", "No change has that code"],
  ] as const) {
    expect(undo(code)).toMatchObject({ status: 1, summary: expect.stringContaining(words) });
  }
  expect(git("origin", "rev-parse", "--short", "main")).toBe(release);
});

test("a change saved during the undo is not lost", () => {
  save("Promo", { "content/promo.yaml": "B" });
  expect(undo("", () => save("Hours", { "content/visit.yaml": "9" })).status).toBe(1);
  expect(["content/promo.yaml", "content/visit.yaml"].map(saved)).toEqual(["B", "9"]);
});
