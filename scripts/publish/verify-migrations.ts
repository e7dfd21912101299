// wrangler exits with success when its "continue?" is declined, so the database itself is asked.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { z } from "zod";
import { wrangler } from "./release.ts";

const answerSchema = z.tuple([z.object({ results: z.array(z.object({ name: z.string() })) })]);

const { status, stdout } = spawnSync(
  process.execPath,
  wrangler("d1", "execute", "DB", "--remote", "--json", "--command=SELECT name FROM d1_migrations"),
  { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] },
);
if (status !== 0) {
  console.error(`${stdout}\nThe database could not be read, so nothing was deployed.`);
  process.exit(1);
}

const [{ results: applied }] = answerSchema.parse(JSON.parse(stdout));
const missing = readdirSync("migrations").filter(
  (file) => file.endsWith(".sql") && !applied.some(({ name }) => name === file),
);
if (missing.length > 0) {
  console.error(
    `The database lacks ${missing.join(", ")}, so nothing was deployed. Deploy again, and answer yes when asked to continue.`,
  );
  process.exit(1);
}
