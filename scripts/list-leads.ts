import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { printable } from "#app/features/desk/printable.ts";
import { openFolder } from "./content/disk-folder.ts";
import { COMMANDS, list, type Run } from "./leads/commands.ts";
import { readArguments, USAGE } from "./leads/options.ts";
import { wranglerDatabase } from "./leads/wrangler-database.ts";

function perform(run: Run, [name, ...words]: string[]): Promise<string> {
  if (name === undefined) return list(run);
  const command = COMMANDS.get(name);
  if (!command) throw new Error(`There is no command "${printable(name)}".`);
  if (words.length > command.mostWords) throw new Error(`That is too many words for "${name}".`);
  return command.perform(run, ...words);
}

try {
  const { values: options, positionals } = readArguments();
  // Without "--" before it, npm keeps the flag for itself, and a change would land on a local lead.
  if (process.env.npm_config_remote) throw new Error('Put "--" before --remote.');
  // Read on its own, so that a mistake elsewhere in the content never hides a lead.
  const timeZone = openFolder("content").yaml("clinic.yaml").values("timeZone")[0]?.value ?? "UTC";
  const stamp = { author: printable(options.by ?? "") || "Command line", time: Date.now() };
  const db = wranglerDatabase(options.remote ?? false);

  const report = await perform({ db, stamp, options, timeZone }, positionals);
  if (options.out) writeFileSync(resolve(process.env.INIT_CWD ?? ".", options.out), report);
  else process.stdout.write(report);
} catch (error) {
  console.error(`${error instanceof Error ? error.message : String(error)}\n${USAGE}`);
  process.exitCode = 1;
}
