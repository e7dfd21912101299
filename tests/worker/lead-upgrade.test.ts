import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { DAY, MINUTE, startFrontDesk } from "../support/front-desk.ts";

const FIRST_MIGRATIONS = ["0001_leads.sql", "0002_model_calls.sql"];

const { form, mail, site, count, close } = await startFrontDesk({ migrate: false });
afterAll(close);

async function applyFirstMigrations() {
  await site.sql("CREATE TABLE d1_migrations (id INTEGER PRIMARY KEY, name TEXT, applied_at TEXT)");
  for (const name of FIRST_MIGRATIONS) {
    const text = readFileSync(new URL(`../../migrations/${name}`, import.meta.url), "utf8");
    for (const statement of text.replace(/--.*/g, "").trim().split(";").filter(Boolean)) {
      await site.sql(statement);
    }
    await site.sql(`INSERT INTO d1_migrations (name) VALUES ('${name}')`);
  }
}

test("the first release's leads come through whole, and the undelivered ones reach the clinic", async () => {
  await applyFirstMigrations();
  const now = Date.now();
  await site.sql(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 50)
    INSERT INTO leads
      (name, email, phone, deadline, created_at, attempts, next_attempt_at, delivered_at, last_error)
    SELECT 'Zoë O''Neil 李 ' || i, i || '@example.org', '+1 925 555 0100', 'June 14 & 15',
      ${now} - (50 - i) * (50 - i) * 20 * ${MINUTE}, i, ${now}, iif(i % 2, ${now}, NULL),
      iif(i % 2, NULL, 'The form answered 500')
    FROM n`);
  await site.sql("INSERT INTO model_calls VALUES ('2026-01-05', 7)");
  const before = await site.sql("SELECT * FROM leads");

  await site.migrate();
  expect(before).toHaveLength(50);
  expect(await site.sql("SELECT * FROM leads ORDER BY id")).toMatchObject(before);
  expect(await count("kind = 'urgent' AND status = 'new' AND burst_id IS NULL")).toBe(50);
  expect(await site.sql("SELECT calls FROM model_calls")).toEqual([{ calls: 7 }]);

  form.answer = () => 500;
  await site.runCron(now);
  expect(mail.subjects()).toEqual(["25 earlier requests are waiting"]);
  expect(mail.sent[0]?.text).toMatch(/Zoë O'Neil 李 50\n[^]*And 5 more/);

  form.answer = () => 200;
  for (let quarter = 1; quarter <= 28; quarter++) await site.runCron(now + (quarter * DAY) / 4);
  expect(form.accepted).toHaveLength(25);
  expect(form.accepted).toContainEqual({
    name: "Zoë O'Neil 李 50",
    email: "50@example.org",
    phone: "+1 925 555 0100",
    contactMethod: "Text Message",
    category: "Urgent - Event/Wedding",
    note: "Need treatment by: June 14 & 15",
    leadId: "50",
  });
  expect(mail.sent).toHaveLength(1);
});
