import type { D1Database, D1PreparedStatement } from "@cloudflare/workers-types";
import { afterAll, expect, test } from "vitest";
import { createTestHarness } from "wrangler";
import { addCount } from "#app/features/insights/counting/count-store.server.ts";
import { DAILY_LIMITS } from "#app/features/insights/daily-limits.ts";
import { PERIODS } from "#app/features/insights/report/period.ts";
import { loadReport } from "#app/features/insights/report/report.server.ts";
import { countHistory, leadHistory } from "../support/history.ts";

const harness = createTestHarness({
  root: `${import.meta.dirname}/../..`,
  workers: [{ configPath: "build/server/wrangler.json" }],
});
await harness.listen();
await harness.getWorker().applyD1Migrations("DB");
const db: D1Database = (await harness.getWorker().getEnv()).DB;
afterAll(() => harness.close());

/** D1's own count of the rows that the page's queries read, for each period. */
async function rowsRead() {
  const reads: Record<string, number> = {};
  for (const { id } of PERIODS) {
    let total = 0;
    const metered = (statement: D1PreparedStatement) => ({
      bind: (...values: unknown[]) => metered(statement.bind(...values)),
      async all() {
        const result = await statement.all();
        total += result.meta.rows_read;
        return result;
      },
    });
    // The report calls only `prepare`.
    const meteredDb = new Proxy(db, { get: () => (sql: string) => metered(db.prepare(sql)) });
    await loadReport(meteredDb, new URLSearchParams({ period: id }), Date.now());
    reads[id] = total;
  }
  return reads;
}

test("the rows read follow the period, and not the leads or the years stored", async () => {
  for (const sql of [...countHistory(730), leadHistory(50_000, 700)]) await db.prepare(sql).run();
  const before = await rowsRead();
  for (const rows of Object.values(before)) {
    expect(rows).toBeGreaterThan(500);
    expect(rows).toBeLessThan(12_000);
  }

  const olderYears = `INSERT INTO counts
    SELECT date(day, '-8 years'), page, action, source, treatment, total FROM counts WHERE action = 'book'`;
  const newSpam = `INSERT INTO leads (name, email, phone, deadline, kind, status, created_at, next_attempt_at)
    SELECT name, email, phone, '', 'question', 'spam', ${Date.now()}, 0 FROM leads LIMIT 5000`;
  for (const sql of [olderYears, newSpam]) await db.prepare(sql).run();
  expect(await rowsRead()).toEqual(before);
});

test("a day at every limit writes under half of the free plan's 100,000 rows", async () => {
  const write = async (count: Parameters<typeof addCount>[1]) =>
    (await addCount(db, count, "2001-01-01").run()).meta.rows_written;
  const perCount = await write({ action: "book", page: "/", source: "ai", treatment: "toxin" });
  const perPlan = await write({ action: "finder", concern: "acne", priority: "glow" });
  const { views, taps, plans } = DAILY_LIMITS;

  expect([perCount, perPlan]).toEqual([9, 2]);
  expect((views + taps) * perCount + plans * perPlan).toBeLessThan(50_000);
});
