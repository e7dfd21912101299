import { afterAll, expect, test } from "vitest";
import { copyProject } from "../support/project-copy.ts";

const project = copyProject([
  "app",
  "content",
  "migrations",
  "scripts",
  "package.json",
  "wrangler.toml",
]);
afterAll(() => project.remove());

const d1 = (...args: string[]) =>
  project.run(
    "node_modules/wrangler/bin/wrangler.js",
    "d1",
    ...args,
    "--local",
    "--persist-to",
    ".wrangler/state",
  );

test(
  "the leads command reads the local database, as a table or as CSV",
  { timeout: 180_000 },
  () => {
    expect(project.run("scripts/list-leads.ts")).toMatchObject({
      status: 1,
      output: expect.stringContaining("npm start"),
    });

    d1("migrations", "apply", "DB");
    d1(
      "execute",
      "DB",
      "--command",
      `INSERT INTO leads (name, email, phone, deadline, created_at, next_attempt_at, attempts, delivered_at, last_error)
     VALUES ('=1+1' || char(27) || '[2J', 'a@b.co', '+1 555 0100', 'May', 1767229200000, 0, 3, NULL, 'The form answered 500'),
            ('Bo', 'bo@b.co', '5550101', 'June', 1767229200000, 0, 1, 1, NULL)`,
    );

    const table = project.run("scripts/list-leads.ts").stdout;
    expect(table).toMatch(/2025-12-31 17:00 +=1\+1 \[2J .* undelivered +3 +The form answered 500/);
    expect(table).toContain("2 in all, 1 undelivered");

    const csv = project.run("scripts/list-leads.ts", "--csv").stdout;
    expect(csv).toMatch(/^\uFEFFId,Received,Name/);
    expect(csv).not.toContain("\u001b");
    expect(csv).toMatch(/"'=1\+1.*"'\+1 555 0100"/);
  },
);

const leads = (...args: string[]) => project.run("scripts/list-leads.ts", ...args);

test("it notes, marks, judges and erases as the desk does", { timeout: 180_000 }, () => {
  d1(
    "execute",
    "DB",
    "--command",
    `INSERT INTO bursts (id, created_at) VALUES (5, 0);
     INSERT INTO leads (name, email, phone, deadline, created_at, next_attempt_at, burst_id)
     VALUES ('Junk' || char(8238, 155), 'j@b.co', '5550102', 'May', 0, 0, 5)`,
  );
  const note = "It's '); DELETE FROM leads; -- ?1 é";
  leads("note", "2", note, "--by", "Pat");
  expect(leads("mark", "2", "booked").stdout).toBe("Lead 2 was new, and is now booked.\n");
  expect(leads("show", "2").stdout).toMatch(
    /Status +booked.*Pat wrote a note.*Command line marked it booked/s,
  );
  expect(leads("--csv", "--full", "--search", "delete").stdout.split("\r\n").slice(1)).toEqual([
    expect.stringContaining(`"Pat: ${note}"`),
    "",
  ]);

  expect(leads("held").stdout).toMatch(/\n5 +1 +burst .* Junk\n$/);
  expect(leads("held", "5", "spam").stdout).toBe("Marked 1 lead as spam.\n");

  const person = ["erase", "--phone", "(925) 555-0101"];
  expect(leads(...person).stdout).toMatch(/Bo .*Nothing is deleted yet.*--confirm 2\n/s);
  expect(leads(...person, "--confirm", "2,3").stdout).toBe("Deleted 1 lead.\n");
});

test.each([
  [["mark", "1", "done"], '"done" is not a status'],
  [["mark", "1", "spam", "2"], "too many words"],
  [["show", "1; DROP"], "is not an id"],
  [["erase"], "Say whose records"],
  [["delete"], "There is no command"],
])("%j is refused", (args, reason) => {
  expect(leads(...args)).toMatchObject({ status: 1, output: expect.stringContaining(reason) });
});
