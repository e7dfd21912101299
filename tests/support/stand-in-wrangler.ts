// Run in wrangler's place by tests/support/workflow.ts. Its Cloudflare is a file beside it.
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

export interface Cloudflare {
  hasLaunched?: boolean;
  /** Whether the answer to "continue?" is no. */
  declines?: boolean;
  /** What a command prints as it fails, by its first words. */
  errors?: Record<string, string>;
  migrations?: string[];
}

const args = process.argv.slice(2);
const cloudflare: Cloudflare = JSON.parse(readFileSync("cloudflare.json", "utf8"));
const command = args.filter((arg) => /^[a-z\d]+$/.test(arg)).join(" ");
const read = (flag: string) =>
  args.includes(flag) ? readFileSync(args[args.indexOf(flag) + 1] ?? "", "utf8") : "{}";

function fail(message: string): never {
  console.error(`\u001B[31m✘ [ERROR]\u001B[0m ${message}`);
  process.exit(1);
}

const call = { command, env: process.env, secrets: JSON.parse(read("--secrets-file")) };
appendFileSync("calls.jsonl", `${JSON.stringify(call)}\n`);
const error = cloudflare.errors?.[command];
if (error) fail(error);

if (command === "deployments list") {
  if (!cloudflare.hasLaunched) fail("This Worker does not exist on your account. [code: 10007]");
  console.log('[{ "author_email": "someone@clinic.test" }]');
} else if (command === "d1 migrations apply") {
  const migrations = readdirSync("migrations").slice(0, cloudflare.declines ? -1 : undefined);
  writeFileSync("cloudflare.json", JSON.stringify({ ...cloudflare, migrations }));
} else if (command === "d1 execute") {
  console.log(JSON.stringify([{ results: cloudflare.migrations?.map((name) => ({ name })) }]));
} else if (command === "deploy") {
  const { name } = JSON.parse(read("--config"));
  console.log(`Deployed ${name}`);
  if (name === "preview") console.log("  https://preview.clinic.workers.dev");
} else {
  fail(`Unknown command: ${command}`);
}
