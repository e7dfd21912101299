import { spawnSync } from "node:child_process";
import { z } from "zod";
import { printableLines } from "#app/features/desk/printable.ts";
import type { Database, Sql, Value } from "#app/features/desk/store/sql.ts";
import { LOCAL_STATE } from "../local-server.ts";
import { bin } from "../run.ts";

const answersSchema = z.array(z.object({ results: z.array(z.unknown()) }));

/** wrangler takes no bound values. In hexadecimal, text has no quote or semicolon to misread. */
function literal(value: Value): string {
  if (typeof value !== "string") return String(value);
  return `CAST(x'${Buffer.from(value).toString("hex")}' AS TEXT)`;
}

function toText({ parts, values }: Sql): string {
  return String.raw({ raw: parts }, ...values.map(literal));
}

export function wranglerDatabase(isRemote: boolean): Database {
  const where = isRemote ? ["--remote"] : ["--local", `--persist-to=${LOCAL_STATE}`];
  const execute = [bin("wrangler"), "d1", "execute", "DB", "--config=wrangler.toml", "--json"];

  return async (...statements) => {
    const command = `--command=${statements.map(toText).join(";\n")}`;
    const { status, stdout, stderr, error } = spawnSync(
      process.execPath,
      [...execute, ...where, command],
      {
        encoding: "utf8",
        maxBuffer: Infinity,
        // wrangler would copy its output, contact details included, into a log file of its own.
        env: { ...process.env, WRANGLER_WRITE_LOGS: "false" },
      },
    );
    if (error) throw error;
    if (status === 0) return answersSchema.parse(JSON.parse(stdout)).map(({ results }) => results);

    const mend = isRemote ? "Run `npm run deploy` first." : "Run `npm start` once to set it up.";
    throw new Error(
      /no such (table|column|index)/.test(stdout)
        ? `The leads database is missing or out of date. ${mend}`
        : printableLines(stdout + stderr),
    );
  };
}
