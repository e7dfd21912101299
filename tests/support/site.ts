import { resolve } from "node:path";
import { createTestHarness } from "wrangler";
import { SETTING_NAMES } from "#app/http/settings.server.ts";

const ROOT = resolve(import.meta.dirname, "../..");

/** Blanks whatever a developer's .dev.vars holds, so that no test reaches a real service. */
export const NO_SETTINGS = Object.fromEntries(SETTING_NAMES.map((name) => [name, ""]));

// The harness sends the Worker's own requests through Node's fetch, which would follow a redirect
// before the Worker could see it.
const nodeFetch = globalThis.fetch;
globalThis.fetch = (input, init) => nodeFetch(new Request(input, init), { redirect: "manual" });

let visitors = 0;

/** Headers of a visitor on a network that no rate limit has seen yet. */
export function newVisitor() {
  visitors += 1;
  return { "CF-Connecting-IP": `2001:db8:${visitors.toString(16)}::1` };
}

/**
 * The built Worker in workerd, with a fresh D1 database. With `mailUrl`, its e-mail goes to that
 * server, which can refuse it. Otherwise the local binding takes it.
 */
export async function startSite(secrets = {}, { root = ROOT, migrate = true, mailUrl = "" } = {}) {
  const mailWorker = {
    name: "mail",
    main: resolve(import.meta.dirname, "mail-worker.ts"),
    compatibility_date: "2026-11-01",
    vars: { MAIL_URL: mailUrl },
  };
  const harness = createTestHarness({
    root,
    workers: [
      {
        configPath: "build/server/wrangler.json",
        secrets: { ...NO_SETTINGS, ...secrets },
        bindingOverrides: mailUrl ? { EMAIL: mailWorker.name } : undefined,
      },
      ...(mailUrl ? [{ config: mailWorker }] : []),
    ],
  });
  const { url } = await harness.listen();
  const worker = harness.getWorker();
  if (migrate) await worker.applyD1Migrations("DB");
  const { DB } = await worker.getEnv();

  const request = (path: string, init: RequestInit = {}) => fetch(url.origin + path, init);

  return {
    origin: url.origin,
    request,
    text: async (path: string) => (await request(path)).text(),
    post: (path: string, body: object, headers = {}) =>
      request(path, {
        method: "POST",
        body: body instanceof URLSearchParams ? body : JSON.stringify(body),
        headers: { ...newVisitor(), ...headers },
      }),
    sql: async (query: string) => (await DB.prepare(query).all()).results,
    DB,
    migrate: () => worker.applyD1Migrations("DB"),
    runCron: (time: number) =>
      worker.scheduled({ cron: "* * * * *", scheduledTime: new Date(time) }),
    logs: () => JSON.stringify(harness.getLogs()),
    close: () => harness.close(),
  };
}

export type Site = Awaited<ReturnType<typeof startSite>>;
