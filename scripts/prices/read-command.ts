import { parseArgs } from "node:util";
import { didYouMean } from "../content/suggest.ts";
import type { Reading } from "./reading.ts";

export const USAGE = `Usage: npm run prices:import -- FILE [--dry-run] [--replace] [--sheet NAME]

  FILE          An .xlsx or CSV file with the columns Product Name, Category and Price.
  --dry-run     Print the changes and write nothing.
  --replace     Take FILE as the whole list, and remove the rows that it lacks.
  --sheet NAME  The sheet to read, when more than one holds a price list.`;

const SWITCHES = ["--dry-run", "--replace"];
const FLAGS = [...SWITCHES, "--sheet"];
/** The values that npm's own --replace-registry-host may rightly have. */
const REGISTRY_HOST =
  /^(npmjs|never|always|https?:.*|[\w-]+(\.[\w-]+)+(?<!\.(csv|xlsx|txt|tsv)))$/i;

export interface Command {
  file: string;
  dryRun: boolean;
  replace: boolean;
  sheet: string | undefined;
}

export function readCommand(args: string[], env: NodeJS.ProcessEnv): Reading<Command> {
  const taken = findTakenFlag(env);
  if (taken) {
    return {
      fault: `Put "--" before the file, or npm keeps ${taken} for itself. Nothing was imported.`,
    };
  }

  const options = { sheet: { type: "string" } } as const;
  const { tokens, positionals, values } = parseArgs({ args, options, strict: false, tokens: true });
  const switches = tokens.flatMap((token) =>
    token.kind === "option" && token.name !== "sheet" ? [args[token.index] ?? ""] : [],
  );
  const unknown = switches.find((flag) => !SWITCHES.includes(flag));
  if (unknown) return { fault: `${unknown} is not an option.${didYouMean(unknown, FLAGS)}` };
  const { sheet } = values;
  if (typeof sheet === "boolean" || sheet?.startsWith("--")) {
    return { fault: "Put the sheet's name after --sheet." };
  }
  const [file, ...others] = positionals;
  if (!file) return { fault: "Name the file to import." };
  if (others.length > 0) return { fault: "Name one file, in quotes if its name has spaces." };

  const dryRun = switches.includes("--dry-run") || env.npm_config_dry_run === "true";
  return { value: { file, dryRun, replace: switches.includes("--replace"), sheet } };
}

/**
 * Without the "--", npm keeps the flags and shows them only in the environment. It reads --replace
 * as short for its own --replace-registry-host, whose value is then the next word, even --dry-run.
 */
function findTakenFlag(env: NodeJS.ProcessEnv): string | undefined {
  const host = env.npm_config_replace_registry_host;
  if (host && !REGISTRY_HOST.test(host)) return "--replace";
  if (env.npm_config_sheet) return "--sheet";
  // A mistyped --dryrun must not write.
  return Object.keys(env)
    .filter((name) => name.startsWith("npm_config_") && env[name] === "true")
    .map((name) => name.replace("npm_config_", "--").replaceAll("_", "-"))
    .find((flag) => flag !== "--dry-run" && didYouMean(flag, SWITCHES));
}
