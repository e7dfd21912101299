import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { stripTypeScriptTypes } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { D1Database } from "@cloudflare/workers-types";
import { createTestHarness } from "wrangler";
import { SETTING_NAMES } from "#app/http/settings.server.ts";
import { localDeskVars } from "../../local-desk.ts";

const ROOT = resolve(import.meta.dirname, "../../..");

const ENTRY = `import worker from "./index.js";
import { metered } from "./meter.js";
export default metered(worker);`;

/** With alerts on, Status counts the leads that wait for one. No cron runs, so nothing is sent. */
const SETTINGS = {
  ...Object.fromEntries(SETTING_NAMES.map((name) => [name, ""])),
  ...localDeskVars,
  LEAD_ALERT_TO: "owner@example.com",
  LEAD_ALERT_FROM: "site@example.com",
};

export interface MeteredDesk {
  run: (statements: string[]) => Promise<void>;
  open: (path: string) => Promise<{ ms: number; rowsRead: number }>;
  close: () => Promise<void>;
}

/** A copy of the build with the meter round it, so that the product holds no measuring code. */
function copyBuild(): string {
  const root = mkdtempSync(join(tmpdir(), "bench-desk-"));
  for (const part of ["build", "migrations"])
    cpSync(join(ROOT, part), join(root, part), { recursive: true });
  const server = join(root, "build/server");
  const meter = readFileSync(join(import.meta.dirname, "meter.ts"), "utf8");
  writeFileSync(join(server, "meter.js"), stripTypeScriptTypes(meter));
  writeFileSync(join(server, "metered.js"), ENTRY);
  const config = join(server, "wrangler.json");
  writeFileSync(config, readFileSync(config, "utf8").replace('"index.js"', '"metered.js"'));
  return root;
}

export async function startMeteredDesk(): Promise<MeteredDesk> {
  const root = copyBuild();
  const harness = createTestHarness({
    root,
    workers: [{ configPath: "build/server/wrangler.json", secrets: SETTINGS }],
  });
  const { url: origin } = await harness.listen();
  const worker = harness.getWorker<{ DB: D1Database }>();
  await worker.applyD1Migrations("DB");
  const { DB } = await worker.getEnv();

  return {
    async run(statements) {
      for (const statement of statements) await DB.prepare(statement).run();
    },
    async open(path) {
      const url = new URL(path, origin);
      url.searchParams.set("key", localDeskVars.LOCAL_DESK_KEY);
      const start = performance.now();
      const response = await fetch(url, { headers: { "Accept-Encoding": "identity" } });
      await response.arrayBuffer();
      if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
      return { ms: performance.now() - start, rowsRead: Number(response.headers.get("Rows-Read")) };
    },
    async close() {
      await harness.close();
      rmSync(root, { recursive: true, force: true });
    },
  };
}
