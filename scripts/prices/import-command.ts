import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { openFolder } from "../content/disk-folder.ts";
import { findProductMentions, type ProductMention } from "../content/product-mentions.ts";
import { planImport, Refusal } from "./plan-import.ts";
import { readPriceFile, writeAtomically } from "./price-files.ts";
import { type Command, readCommand, USAGE } from "./read-command.ts";
import { readPriceList } from "./read-price-list.ts";
import { readSpreadsheet } from "./read-spreadsheet.ts";
import { describePlan, describeRefusal } from "./report.ts";

export interface Invocation {
  args: string[];
  env: NodeJS.ProcessEnv;
  contentRoot: string;
}

export interface Outcome {
  /** 0 for success, 1 for a refusal and 2 for a mistake in the command. */
  exitCode: 0 | 1 | 2;
  output: string;
}

export function importPrices({ args, env, contentRoot }: Invocation): Outcome {
  if (args.includes("--help") || args.includes("-h")) return { exitCode: 0, output: USAGE };
  const { value: command, fault } = readCommand(args, env);
  if (fault !== undefined) return { exitCode: 2, output: `${fault}\n\n${USAGE}` };

  // npm runs a script from the project's root, and INIT_CWD is where the command was typed.
  const file = resolve(env.INIT_CWD ?? ".", command.file);
  try {
    return { exitCode: 0, output: importFile({ ...command, file }, contentRoot) };
  } catch (error) {
    if (error instanceof Refusal) return { exitCode: 1, output: describeRefusal(error.reasons) };
    throw error;
  }
}

function importFile({ file, dryRun, replace, sheet }: Command, contentRoot: string): string {
  const listPath = join(contentRoot, "products.csv");
  const plan = planImport({
    incoming: readSpreadsheet(readPriceFile(file), sheet),
    current: readPriceList(existsSync(listPath) ? readPriceFile(listPath) : new Uint8Array()),
    replace,
    mentions: replace ? readMentions(contentRoot) : [],
  });
  if (plan.text !== undefined && !dryRun) writeAtomically(listPath, plan.text);
  return describePlan(plan, dryRun);
}

function readMentions(contentRoot: string): ProductMention[] {
  const folder = openFolder(contentRoot);
  const mentions = findProductMentions(folder);
  const unread = folder.opened.filter((file) => !file.isReadable).map(({ name }) => name);
  const problems = folder.problems.filter(
    ({ file }) => unread.includes(file) && existsSync(join(contentRoot, file)),
  );
  if (problems.length === 0) return mentions;
  throw new Refusal([
    "--replace must know which products the pages name, and some pages cannot be read.",
    ...problems.map(({ file, line, message }) => `content/${file}:${line}  ${message}`),
  ]);
}
