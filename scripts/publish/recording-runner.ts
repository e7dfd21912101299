import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { stripVTControlCharacters } from "node:util";
import type { Runner } from "./release.ts";

export class StepError extends Error {
  readonly step: string;
  readonly output: string;

  constructor(step: string, output: string) {
    super(`${step} failed.`);
    this.step = step;
    this.output = output;
  }
}

/** Runs steps with no terminal. Each returns what it printed, or throws it in a StepError. */
export function recordingRunner(log: (line: string) => void): Runner<string> {
  return async (title, args, env) => {
    log(`\n▸ ${title}`);
    const child = spawn(process.execPath, args, {
      stdio: ["ignore", "pipe", "pipe"],
      env: { ...process.env, ...env },
    });
    const lines: string[] = [];
    // By whole lines, so that a secret is never split before it can be hidden.
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on("line", (colored) => {
        const line = stripVTControlCharacters(colored);
        lines.push(line);
        log(line);
      });
    }
    await once(child, "close");
    if (child.exitCode !== 0) throw new StepError(title, lines.join("\n"));
    return lines.join("\n");
  };
}
