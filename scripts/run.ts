import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";

export const WORKER_CONFIG = "build/server/wrangler.json";

const manifestSchema = z.object({ bin: z.union([z.string(), z.record(z.string(), z.string())]) });

/** The script behind a package's command. Running it with Node needs no shell on any system. */
export function bin(packageName: string, command = packageName): string {
  const folder = join("node_modules", packageName);
  const manifest = manifestSchema.parse(
    JSON.parse(readFileSync(join(folder, "package.json"), "utf8")),
  );
  const script = typeof manifest.bin === "string" ? manifest.bin : manifest.bin[command];
  if (!script) throw new Error(`${packageName} has no command called ${command}.`);
  return join(folder, script);
}

/** Runs one step with Node, and ends this process if the step fails or is interrupted. */
export function step(title: string, args: string[], env: NodeJS.ProcessEnv = {}): Promise<void> {
  console.log(`\n▸ ${title}`);
  const child = spawn(process.execPath, args, {
    stdio: "inherit",
    env: { ...process.env, ...env },
  });
  let isInterrupted = false;
  const stop = (): void => {
    isInterrupted = true;
    child.kill("SIGTERM");
  };
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
  for (const signal of signals) process.on(signal, stop);

  return new Promise((resolve) => {
    child.on("exit", (code) => {
      if (code !== 0 || isInterrupted) process.exit(code ?? 1);
      for (const signal of signals) process.off(signal, stop);
      resolve();
    });
  });
}

export function buildContent(): Promise<void> {
  return step("Checking and compiling the content", ["scripts/build-content.ts"]);
}

export async function buildSite(env?: NodeJS.ProcessEnv): Promise<void> {
  await buildContent();
  const reactRouter = bin("@react-router/dev", "react-router");
  await step("Building the site", [reactRouter, "build", "--logLevel", "warn"], env);
  await buildEditor();
}

export function buildEditor(): Promise<void> {
  return step("Building the editor", [bin("vite"), "build", "--config=editor/vite.config.ts"]);
}
