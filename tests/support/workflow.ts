import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { parse } from "yaml";
import { GITHUB_TOKEN } from "./github-server.ts";
import { copyProject } from "./project-copy.ts";
import type { Cloudflare } from "./stand-in-wrangler.ts";

const ROOT = resolve(import.meta.dirname, "../..");

export interface Step {
  name?: string;
  uses?: string;
  if?: string;
  run?: string;
  env?: Record<string, string>;
  with?: Record<string, unknown>;
}

export function readWorkflow(name: string) {
  return parse(readFileSync(join(ROOT, ".github/workflows", name), "utf8"));
}

/** What GitHub gives every step. */
export function runnerEnv(temp: string, apiUrl: string) {
  return {
    PATH: process.env.PATH,
    GITHUB_REPOSITORY: "clinic/site",
    GITHUB_REPOSITORY_OWNER: "clinic",
    GITHUB_ACTOR: "maria",
    GITHUB_RUN_ID: "7",
    GITHUB_SERVER_URL: "https://git.test",
    GITHUB_API_URL: apiUrl,
    GITHUB_STEP_SUMMARY: join(temp, "summary.md"),
    RUNNER_TEMP: temp,
  };
}

const STAND_IN_BUILD = `
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
appendFileSync("calls.jsonl", JSON.stringify({ command: "build", env: process.env }) + "\\n");
mkdirSync("build/server", { recursive: true });
const name = process.env.CLOUDFLARE_ENV ?? "production";
writeFileSync("build/server/wrangler.json", JSON.stringify({ name }));`;

/** A copy of the project that cannot reach Cloudflare: wrangler and the slow build are stand-ins. */
export function copyForPublishing() {
  const project = copyProject(["app", "content", "migrations", "scripts", "package.json"]);
  const modules = join(project.root, "node_modules");
  rmSync(modules);
  mkdirSync(join(modules, "wrangler"), { recursive: true });
  for (const name of readdirSync(join(ROOT, "node_modules"))) {
    if (name === "wrangler" || name.startsWith(".")) continue;
    symlinkSync(join(ROOT, "node_modules", name), join(modules, name), "junction");
  }
  // Node strips no types inside node_modules.
  project.write("node_modules/wrangler/package.json", '{ "bin": "../../wrangler.ts" }');
  project.write("wrangler.ts", readFileSync(join(import.meta.dirname, "stand-in-wrangler.ts")));
  project.write("scripts/build.ts", STAND_IN_BUILD);

  function setCloudflare(cloudflare: Cloudflare) {
    project.write("cloudflare.json", JSON.stringify(cloudflare));
    project.write("calls.jsonl", "");
  }
  const calls = (): { command: string; env: Record<string, string>; secrets?: object }[] =>
    project
      .read("calls.jsonl")
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));

  /** Runs the scripts of publish.yml, each with the variables that the file gives it. */
  async function runWorkflow(apiUrl: string, secrets: Record<string, string>) {
    const temp = mkdtempSync(join(project.root, "run-"));
    const valueOf = (expression: string) => {
      const [, scope, name = ""] = /^\$\{\{ (secrets|github)\.(\w+) \}\}$/.exec(expression) ?? [];
      return scope === "github" ? GITHUB_TOKEN : (secrets[name] ?? "");
    };
    let hasFailed = false;
    let log = "";
    const steps: Step[] = readWorkflow("publish.yml").jobs.publish.steps;
    for (const step of steps) {
      // The launcher is left out, since it would install the real wrangler.
      const script = step.run?.match(/\S+\.ts$/)?.[0];
      if (!script || (hasFailed && step.if !== "always()")) continue;
      const own = Object.entries(step.env ?? {}).map(([name, value]) => [name, valueOf(value)]);
      const env = { ...runnerEnv(temp, apiUrl), ...Object.fromEntries(own) };
      const child = spawn(process.execPath, [script], { cwd: project.root, env });
      const [stdout, stderr, [code]] = await Promise.all([
        text(child.stdout),
        text(child.stderr),
        once(child, "close"),
      ]);
      log += stdout + stderr;
      hasFailed ||= code !== 0;
    }
    const summary = readFileSync(join(temp, "summary.md"), "utf8");
    return { hasFailed, log, summary, commands: calls().map(({ command }) => command) };
  }

  return { ...project, setCloudflare, calls, runWorkflow };
}
