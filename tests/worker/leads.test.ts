import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { clinic } from "#app/catalog/clinic.ts";
import { startFormServer } from "../support/form-server.ts";
import { URGENT_PLAN } from "../support/routes.ts";
import { newVisitor, type Site, startSite } from "../support/site.ts";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const PATIENCE = { timeout: 30_000 };
const LEAD = {
  name: "Zoë O'Neil",
  email: "zoe@example.org",
  phone: "+1 925 555 0100",
  deadline: "June 14 & 15",
};

let form: Awaited<ReturnType<typeof startFormServer>>;
let site: Site;

beforeAll(async () => {
  form = await startFormServer();
  site = await startSite({ LEAD_FORM_URL: form.url });
});
beforeEach(async () => {
  form.reset();
  await site.sql("DELETE FROM leads");
});
afterAll(async () => {
  form.close();
  await site.close();
});

const submit = (fields = {}, headers = {}, to = site) =>
  to.post(URGENT_PLAN, new URLSearchParams({ ...LEAD, ...fields }), headers);
const count = async (where = "true", at = site) =>
  (await at.sql(`SELECT id FROM leads WHERE ${where}`)).length;
const until = (where: string, expected: number) =>
  expect.poll(() => count(where), PATIENCE).toBe(expected);

describe("a submission", () => {
  test("is stored trimmed, then forwarded with the agreed fields", async () => {
    const response = await submit({ name: `  ${LEAD.name} `, extra: "ignored" });
    expect([response.status, response.headers.get("Cache-Control")]).toEqual([200, "no-store"]);
    expect(await response.text()).toContain("We have your request");
    expect(await site.sql("SELECT * FROM leads")).toMatchObject([LEAD]);

    await until("delivered_at IS NOT NULL", 1);
    const { deadline, ...contact } = LEAD;
    expect(form.accepted).toEqual([
      {
        ...contact,
        contactMethod: "Text Message",
        category: "Urgent - Event/Wedding",
        note: `Need treatment by: ${deadline}`,
        leadId: expect.stringMatching(/^\d+$/),
      },
    ]);
  });

  test("is confirmed while the form service still hangs", async () => {
    form.answer = () => "hang";
    expect((await submit()).status).toBe(200);
    await expect.poll(() => form.posts.length, PATIENCE).toBe(1);
    expect(await count("delivered_at IS NULL AND last_error IS NULL")).toBe(1);
    form.release();
    await until("delivered_at IS NOT NULL", 1);
  });

  test("is taken and confirmed whatever answers its URL holds", async () => {
    const response = await site.post("/rejuvenate/quiz", new URLSearchParams(LEAD));
    expect(await response.text()).toContain("We have your request");
    await until("delivered_at IS NOT NULL", 1);
  });

  test("with a mistake is refused with what was typed, and stores nothing", async () => {
    const response = await submit({ phone: "call me maybe" });
    expect(response.status).toBe(400);
    expect(await response.text()).toMatch(/value="call me maybe".*at least 7 digits/);
    expect(await count()).toBe(0);
  });

  test("is stored once when repeated within a day, and again after it", async () => {
    const responses = await Promise.all([submit(), submit(), submit(), submit()]);
    expect(responses.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
    expect(await count()).toBe(1);

    await submit({ deadline: "July" });
    await site.sql(`UPDATE leads SET created_at = created_at - ${DAY}`);
    await submit();
    await until("delivered_at IS NOT NULL", 3);
    expect(form.posts).toHaveLength(3);
  });

  test.each([
    ["the honeypot", { leave_blank: "https://spam.example" }, 400],
    ["a body over 16 KB", { padding: "a".repeat(16 * 1024) }, 413],
  ])("is refused for %s, with the phone", async (_, fields, status) => {
    const response = await submit(fields);
    expect(response.status).toBe(status);
    expect(await response.text()).toMatch(
      new RegExp(`has not reached us.*?${clinic.phone.slice(-8)}`),
    );
    expect(await count("burst_id IS NULL")).toBe(0);
  });

  test("is limited to five a minute from one address", async () => {
    // The limiter's minute may turn once during the test, which allows five more.
    const visitor = newVisitor();
    const statuses = [];
    for (let i = 0; i < 11; i++)
      statuses.push((await submit({ deadline: `Day ${i}` }, visitor)).status);
    expect(statuses.slice(0, 5)).toEqual([200, 200, 200, 200, 200]);
    expect(statuses).toContain(429);
    expect((await submit()).status).toBe(200);
    await until("delivered_at IS NOT NULL", 5);
  });
});

describe("delivery", () => {
  test.each([400, 401, 302, 303, 307, 500])(
    "does not count a %i, and keeps the lead",
    async (status) => {
      form.answer = () => status;
      await submit();
      await until(`delivered_at IS NULL AND last_error = 'The form answered ${status}'`, 1);
      expect(site.logs()).not.toMatch(/zoe@|Neil|555 0100/);
    },
  );

  test("backs off from each run's scheduled time", async () => {
    form.answer = () => 500;
    await submit();
    await until("last_error IS NOT NULL", 1);

    const start = Date.now();
    const triedAt = [];
    for (let minute = 1; minute <= 46; minute++) {
      const before = form.posts.length;
      await site.runCron(start + minute * MINUTE);
      if (form.posts.length > before) triedAt.push(minute);
    }
    expect(triedAt).toEqual([1, 3, 7, 15, 30, 45]);
  });

  test("never sends one lead from two runs at once", async () => {
    form.answer = () => 500;
    await submit();
    await until("last_error IS NOT NULL", 1);

    form.answer = () => "hang";
    const slowRun = site.runCron(Date.now() + 2 * MINUTE);
    await expect.poll(() => form.posts.length, PATIENCE).toBe(2);
    await site.runCron(Date.now() + DAY);
    expect(form.posts).toHaveLength(2);
    form.release();
    await slowRun;
    expect(await count("delivered_at IS NOT NULL")).toBe(1);
  });

  test("takes up a lead whose Worker died while sending it", async () => {
    await site.sql(`INSERT INTO leads (name, email, phone, deadline, created_at, next_attempt_at, attempts, claimed_until)
      VALUES ('Ann', 'a@b.co', '5550100', 'May', 0, 0, 1, ${Date.now() - 1})`);
    await site.runCron(Date.now());
    expect(form.accepted).toMatchObject([{ name: "Ann" }]);
  });

  test(
    "loses none of 200 leads, sent 20 at a time to a failing service",
    { timeout: 180_000 },
    async () => {
      const faults = [400, 302, 500, "hang"] as const;
      form.answer = () => faults[form.posts.length % faults.length] ?? 500;
      for (let batch = 0; batch < 10; batch++) {
        const sent = Array.from({ length: 20 }, (_, i) =>
          submit({
            email: `lead${batch * 20 + i}@example.org`,
            phone: `${5550000 + batch * 20 + i}`,
          }),
        );
        for (const response of await Promise.all(sent)) {
          expect(await response.text()).toContain("We have your request");
        }
      }
      expect(await count()).toBe(200);
      await until("delivered_at IS NULL AND last_error IS NOT NULL", 200);
      expect(await count("last_error = 'The form did not answer in time'")).toBe(50);

      form.answer = () => 200;
      await Promise.all([site.runCron(Date.now() + MINUTE), site.runCron(Date.now() + 2 * MINUTE)]);
      expect(await count("delivered_at IS NOT NULL")).toBe(200);
      expect(new Set(form.accepted.map(({ email }) => email)).size).toBe(200);
      expect(form.accepted).toHaveLength(200);
    },
  );

  test("deletes delivered leads after 90 days, and undelivered ones never", async () => {
    await submit();
    await until("delivered_at IS NOT NULL", 1);
    form.answer = () => 500;
    await submit({ name: "Still Waiting" });
    await until("last_error IS NOT NULL", 1);

    await site.runCron(Date.now() + 89 * DAY);
    expect(await count()).toBe(2);
    await site.runCron(Date.now() + 91 * DAY);
    expect(await site.sql("SELECT name FROM leads")).toEqual([{ name: "Still Waiting" }]);
  });

  test("fails the health check once a lead is 15 minutes late, naming no one", async () => {
    form.answer = () => 500;
    await submit();
    await until("last_error IS NOT NULL", 1);
    await site.sql(`UPDATE leads SET created_at = ${Date.now() - 13 * MINUTE}`);
    expect((await site.request("/api/health")).status).toBe(200);

    await site.sql(`UPDATE leads SET created_at = ${Date.now() - 15 * MINUTE}`);
    const response = await site.request("/api/health");
    expect(response.status).toBe(503);
    expect(await response.json()).toEqual({
      error: "A lead has been undelivered for 15 minutes or more.",
    });

    form.answer = () => 204;
    await site.runCron(Date.now() + 2 * MINUTE);
    expect((await site.request("/api/health")).status).toBe(200);
  });
});

describe("with other set-ups", () => {
  test.for([
    ["no form", {}, 200],
    ["a mistyped form address", { LEAD_FORM_URL: "docs.example/form" }, 503],
  ] as const)("with %s, leads wait in D1", async ([, settings, health], { onTestFinished }) => {
    const other = await startSite(settings);
    onTestFinished(other.close);
    expect((await submit({}, {}, other)).status).toBe(200);
    await other.runCron(Date.now() + 100 * DAY);
    expect(await count("delivered_at IS NULL AND attempts = 0", other)).toBe(1);
    expect((await other.request("/api/health")).status).toBe(health);
  });

  test("without D1 it forwards directly under the service's names, and owns up if that fails", async ({
    onTestFinished,
  }) => {
    const settings = { LEAD_FORM_URL: form.url, LEAD_FORM_FIELDS: "name=entry.11, note=entry.22" };
    const other = await startSite(settings, { migrate: false });
    onTestFinished(other.close);
    expect((await submit({}, {}, other)).status).toBe(200);
    expect(form.accepted).toMatchObject([
      { "entry.11": LEAD.name, "entry.22": expect.any(String), email: LEAD.email },
    ]);

    form.answer = () => 302;
    const response = await submit({}, {}, other);
    const page = await response.text();
    expect(response.status).toBe(503);
    expect(page).toContain(`value="${LEAD.email}"`);
    expect(page).toMatch(/href="sms:[^"]*June%2014%20and%2015/);
    expect(page).not.toContain("We have your request");
  });
});
