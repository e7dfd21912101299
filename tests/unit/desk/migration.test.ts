import { readdirSync, readFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { expect, test } from "vitest";

const FOLDER = new URL("../../../migrations/", import.meta.url);

test("a lead from the first release is in the inbox and the search index after migrating", () => {
  const [first = "", ...later] = readdirSync(FOLDER)
    .toSorted()
    .map((name) => readFileSync(new URL(name, FOLDER), "utf8"));
  const db = new DatabaseSync(":memory:");
  db.exec(first);
  db.exec(`INSERT INTO leads (name, email, phone, deadline, created_at, next_attempt_at)
           VALUES ('Jane' || char(0) || 'Doe', 'jane@example.com', '(925) 555-0100', 'May', 0, 0)`);
  for (const migration of later) db.exec(migration);

  const found = db.prepare(`SELECT inbox_order FROM lead_search JOIN leads ON id = lead_search.rowid
                            WHERE lead_search MATCH 'name : jane AND phone : 9255550100'`);
  expect(found.all()).toEqual([{ inbox_order: 1_000_000_000_001 }]);
});
