import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { clinic } from "#app/catalog/clinic.ts";
import { services } from "#app/catalog/services.server.ts";
import { startFormServer } from "../support/form-server.ts";
import { CONTACT, DAY, MINUTE, PATIENCE } from "../support/front-desk.ts";
import { URGENT_PLAN } from "../support/routes.ts";
import { type Site, startSite } from "../support/site.ts";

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

  test("shows its number back, and a corrected one is noted on the first lead", async () => {
    const page = await (await submit({ phone: "925 555 010" })).text();
    expect(page).toMatch(/We will text you at.*?925 555 010<.*Please check your number/);

    expect(await (await submit()).text()).toContain("Wrong number?");
    await submit();
    await until("delivered_at IS NOT NULL", 2);
    expect(
      await site.sql("SELECT phone, value FROM lead_events JOIN leads ON leads.id = lead_id"),
    ).toEqual([{ phone: "925 555 010", value: `Sent again with another number: ${LEAD.phone}` }]);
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

  test("counts a 303 to a thank-you page, and does not send the lead again", async () => {
    Object.assign(form, { answer: () => 303, location: "/thank-you" });
    await submit();
    await until("delivered_at IS NOT NULL", 1);
    await site.runCron(Date.now() + DAY);
    expect(form.posts).toHaveLength(1);
  });

  test("keeps a visitor's text as text, even in a row that was stored raw", async () => {
    await site.sql(`INSERT INTO leads (name, email, phone, deadline, created_at, next_attempt_at)
      VALUES ('Jane' || char(10) || 'Phone: 555-0000', '+a@b.co', '+A1&5550100', char(27, 8238) || 'May', 0, 0)`);
    await site.runCron(Date.now());
    await submit({ name: "=1+1\u0000\u202E" });
    await until("delivered_at IS NOT NULL", 2);
    expect(form.accepted).toMatchObject([
      {
        name: "Jane Phone: 555-0000",
        email: "'+a@b.co",
        phone: "'+A1&5550100",
        note: expect.stringMatching(/^Need treatment by: +May$/),
      },
      { name: "'=1+1", phone: LEAD.phone },
    ]);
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

describe("the contact form", () => {
  const { deadline: _, ...contact } = LEAD;
  const send = (fields: Record<string, string>) =>
    site.post(CONTACT, new URLSearchParams({ ...contact, ...fields }));
  const treatment = services.find(({ comingSoon }) => !comingSoon);
  const awaited = services.find(({ comingSoon }) => comingSoon);

  test.each([
    [{ message: "Hello" }, "message", "General Inquiry", "Message: Hello"],
    [{ message: "Hello", service: "gone" }, "message", "General Inquiry", "Message: Hello"],
    [
      { message: "A\r\nB", service: `${treatment?.slug}` },
      "message",
      "General Inquiry",
      `About: ${treatment?.name}. Message: A B`,
    ],
    [
      { message: "", service: `${awaited?.slug}` },
      "waitlist",
      "Waitlist",
      `Waitlist for: ${awaited?.name}.`,
    ],
    [{ message: "Why?", kind: "question" }, "question", "Question from Search", "Question: Why?"],
    [{ message: "Now", kind: "urgent" }, "message", "General Inquiry", "Message: Now"],
  ])("stores %j once, as a %s", async (fields, kind, category, note) => {
    for (const response of [await send(fields), await send(fields)]) {
      expect([response.status, response.headers.get("Cache-Control")]).toEqual([200, "no-store"]);
    }
    await until("delivered_at IS NOT NULL", 1);
    expect(await site.sql("SELECT kind FROM leads")).toEqual([{ kind }]);
    expect(form.accepted).toMatchObject([{ ...contact, category, note }]);
  });

  test("takes a second, different message from the same person", async () => {
    await send({ message: "One" });
    await send({ message: "Two" });
    await until("delivered_at IS NOT NULL", 2);
  });

  test.each([
    ["no message", "", 400],
    ["a long message", "word ".repeat(400).trim(), 400],
    ["a letter over 16 KB", "word ".repeat(4000).trim(), 413],
  ])("gives back what was typed with %s", async (_name, message, status) => {
    const response = await send({ message });
    const page = await response.text();
    expect(response.status).toBe(status);
    expect(page).toContain(`value="${LEAD.email}"`);
    expect(page).toContain(`>${message}</textarea>`);
    expect(await count()).toBe(0);
  });

  test("shows a question from search as text, and stores nothing", async () => {
    const question = "</textarea><b>Does it hurt?";
    const response = await site.post(CONTACT, new URLSearchParams({ question }));
    expect([response.status, response.headers.get("Cache-Control")]).toEqual([200, "no-store"]);
    expect(await response.text()).toContain(">&lt;/textarea&gt;&lt;b&gt;Does it hurt?</textarea>");
    expect(await count()).toBe(0);
  });
});

describe("a lead", () => {
  test.each([
    ["that nobody has seen or received", "attempts = 1", undefined],
    ["that was only alerted", "alerted_at = :now", undefined],
    ["that was opened and is still new", "seen_at = :now, delivered_at = :now", undefined],
    ["that was contacted", "status = 'contacted', seen_at = :now, delivered_at = :now", undefined],
    ["on a waitlist", "kind = 'waitlist', delivered_at = :now", undefined],
    ["that went only to the form", "delivered_at = :now", 90],
    ["that is closed", "status = 'closed', seen_at = :now", 90],
    ["that is spam", "status = 'spam', seen_at = :now", 90],
    ["that was booked", "status = 'booked', seen_at = :now", 365],
  ])("%s expires only when it should", async (_, change, days) => {
    const now = Date.now();
    await site.sql(`INSERT INTO leads (name, email, phone, deadline, created_at, next_attempt_at)
      VALUES ('Ann', 'a@b.co', '5550100', 'May', 0, ${Number.MAX_SAFE_INTEGER})`);
    await site.sql(`UPDATE leads SET ${change.replaceAll(":now", String(now))}`);
    await site.runCron(now + ((days ?? 3650) - 1) * DAY);
    expect(await count()).toBe(1);
    await site.runCron(now + ((days ?? 3650) + 1) * DAY);
    expect(await count()).toBe(days ? 0 : 1);
  });

  test("is kept from its last note, and takes its notes with it", async () => {
    await submit();
    await until("delivered_at IS NOT NULL", 1);
    const noted = Date.now() + 60 * DAY;
    await site.sql("UPDATE leads SET status = 'closed', seen_at = created_at");
    await site.sql(`INSERT INTO lead_events (lead_id, created_at, author, kind, value)
      SELECT id, ${noted}, 'staff', 'note', 'Rang back' FROM leads`);
    await site.runCron(noted + 89 * DAY);
    expect(await count()).toBe(1);
    await site.runCron(noted + 91 * DAY);
    expect(await site.sql("SELECT id FROM leads UNION ALL SELECT id FROM lead_events")).toEqual([]);
  });
});

describe("with other set-ups", () => {
  test.for([
    ["no form", {}, 200],
    ["a form's own page", { LEAD_FORM_URL: "http://127.0.0.1/viewform" }, 503],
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
