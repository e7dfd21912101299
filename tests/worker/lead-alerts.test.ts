import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { clinic } from "#app/catalog/clinic.ts";
import { isOpenAt } from "#app/catalog/hours.ts";
import { zonedTime } from "#app/catalog/opening/zoned-time.ts";
import { services } from "#app/catalog/services.server.ts";
import { readChannels, sendTest } from "#app/features/leads/channels.server.ts";
import type { Env } from "#app/http/worker-context.ts";
import {
  CONTACT,
  DAY,
  HOUR,
  MINUTE,
  PATIENCE,
  person,
  startFrontDesk,
} from "../support/front-desk.ts";
import { ALERT_SETTINGS } from "../support/mail-server.ts";
import { startSite } from "../support/site.ts";

const desk = await startFrontDesk();
const { form, mail, site, count, until, sendUrgent, sendMessage, health } = desk;
beforeEach(desk.reset);
afterAll(desk.close);

const BOTH_SENT = "alerted_at IS NOT NULL AND delivered_at IS NOT NULL";
const BOTH_FAILED = "alert_last_error IS NOT NULL AND last_error IS NOT NULL";

describe("an alert", () => {
  test("says who and how urgent, links to the desk, and says nothing more", async () => {
    await sendUrgent({ ...person(1), name: "Jane\r\nBcc: x@example.org" });
    await until(BOTH_SENT, 1);
    for (const { slug } of services.filter(({ comingSoon }) => comingSoon)) {
      await sendMessage({ ...person(2), service: slug });
    }
    await until(BOTH_SENT, 2);

    const [urgent, waitlist] = await site.sql("SELECT id FROM leads ORDER BY id");
    const link = `Open it at the desk: ${clinic.siteUrl}/desk/leads/`;
    const envelope = {
      to: ["owner@clinic.test", "nurse@clinic.test"],
      from: "website@clinic.test",
    };
    expect(mail.sent).toEqual([
      {
        ...envelope,
        subject: "Urgent request from Jane Bcc: x@example.org",
        text: `Urgent request from Jane Bcc: x@example.org\nPhone: 9255550001\nEmail: guest1@example.org\n${link}${urgent.id}`,
      },
      {
        ...envelope,
        subject: "New message from Guest 2.",
        text: `New message from Guest 2.\nPhone: 9255550002\nEmail: guest2@example.org\n${link}${waitlist.id}`,
      },
    ]);
  });

  test("is urgent for a message that names an emergency, whose writer is told to call 911", async () => {
    const message = "I had filler yesterday and my vision is blurry and my nose is turning white";
    const page = await (await sendMessage({ ...person(1), message })).text();
    expect(page).toMatch(/This may be an emergency.*href="tel:911".*We have your request/s);
    await until(BOTH_SENT, 1);
    expect(mail.sent).toMatchObject([{ subject: expect.stringMatching(/^Urgent request/) }]);
    expect(JSON.stringify(mail.sent)).not.toContain("filler");
    expect(await site.sql("SELECT kind, message FROM leads")).toEqual([
      { kind: "urgent", message },
    ]);
  });

  test("goes while the form hangs", async () => {
    form.answer = () => "hang";
    await sendMessage(person(1));
    await until("alerted_at IS NOT NULL AND delivered_at IS NULL AND last_error IS NULL", 1);
    await expect.poll(() => form.posts.length, PATIENCE).toBe(1);
    form.release();
    await until(BOTH_SENT, 1);
  });

  test("backs off by itself, and the form is not sent twice", async () => {
    mail.answer = "refuse";
    await sendMessage(person(1));
    await until("alert_last_error IS NOT NULL AND delivered_at IS NOT NULL", 1);

    const start = Date.now();
    const triedAt = [];
    for (let minute = 1; minute <= 16; minute++) {
      const before = mail.tries;
      if (minute === 10) mail.answer = "accept";
      await site.runCron(start + minute * MINUTE);
      if (mail.tries > before) triedAt.push(minute);
    }
    expect(triedAt).toEqual([1, 3, 7, 15]);
    expect([mail.sent.length, form.posts.length]).toEqual([1, 1]);
    expect(site.logs()).not.toMatch(/Guest|guest1|9255550001|rosacea/);
  });

  test("after days of outage is one mail, about the leads that reached nobody", async () => {
    mail.answer = "refuse";
    await sendMessage(person(1));
    await until("alert_last_error IS NOT NULL AND delivered_at IS NOT NULL", 1);
    form.answer = () => 500;
    for (const n of [2, 3]) await sendMessage(person(n));
    await until(BOTH_FAILED, 2);

    mail.answer = "accept";
    for (const days of [4, 5]) await site.runCron(Date.now() + days * DAY);
    expect(mail.subjects()).toEqual(["2 earlier requests are waiting"]);
    expect(mail.sent[0]?.text.match(/Guest \d/g)).toEqual(["Guest 3", "Guest 2"]);
  });

  test("is taken by the runtime's own binding, and is enough without a form", async ({
    onTestFinished,
  }) => {
    const other = await startSite(ALERT_SETTINGS);
    onTestFinished(other.close);
    await other.post(CONTACT, new URLSearchParams({ ...person(1), message: "Hello" }));
    await expect
      .poll(() => other.sql("SELECT 1 FROM leads WHERE alerted_at IS NOT NULL"), PATIENCE)
      .toHaveLength(1);
    await other.sql(`UPDATE leads SET created_at = created_at - ${HOUR}`);
    expect((await other.request("/api/health")).status).toBe(200);
  });
});

test.each(["mail", "form", "staff"])("health returns once %s has the lead", async (route) => {
  mail.answer = "refuse";
  form.answer = () => 500;
  await sendMessage(person(1));
  await until(BOTH_FAILED, 1);
  await site.sql(`UPDATE leads SET created_at = created_at - ${HOUR}`);
  expect(await health()).toBe(503);

  if (route === "mail") mail.answer = "accept";
  if (route === "form") form.answer = () => 200;
  if (route === "staff") await site.sql(`UPDATE leads SET seen_at = ${Date.now()}`);
  await site.runCron(Date.now() + MINUTE);
  expect(await health()).toBe(200);
});

describe("a reminder", () => {
  /** The first time after `from` at which it is `hour` o'clock at the clinic, and open if need be. */
  function next(hour: number, from: number, mustBeOpen = false) {
    const times = Array.from({ length: 10 * 24 }, (_, i) => from + (i + 1) * HOUR);
    const time = times.find(
      (at) =>
        Math.floor(zonedTime(at, clinic.timeZone).minute / 60) === hour &&
        (!mustBeOpen || isOpenAt(at) !== false),
    );
    if (!time) throw new Error(`The clinic is never open at ${hour}:00.`);
    return time;
  }
  const night = next(3, Date.now() + 2 * HOUR);
  const open = next(11, night, true);

  test("waits for opening hours, is retried, and goes once, for untouched urgent leads", async () => {
    for (const n of [1, 2, 3]) await sendUrgent(person(n));
    await sendMessage(person(4));
    await until(BOTH_SENT, 4);
    await site.sql("UPDATE leads SET seen_at = created_at WHERE name = 'Guest 2.'");
    await site.sql("UPDATE leads SET status = 'contacted' WHERE name = 'Guest 3.'");
    mail.reset();

    await site.runCron(night);
    expect(mail.tries).toBe(0);
    mail.answer = "refuse";
    await site.runCron(open - HOUR);
    mail.answer = "accept";
    for (const at of [open, open + 20 * MINUTE, next(11, open, true)]) await site.runCron(at);
    expect(mail.subjects()).toEqual(["Reminder: Urgent request from Guest 1."]);
    expect(mail.tries).toBe(2);
    expect(mail.sent[0]?.text).not.toContain("June");
  });

  test("leaves staff an hour after the alert", async () => {
    await sendUrgent(person(1));
    await until(BOTH_SENT, 1);
    await site.sql(`UPDATE leads SET alerted_at = ${open - 59 * MINUTE}`);
    await site.runCron(open);
    expect(await count("reminded_at IS NOT NULL")).toBe(0);
    await site.runCron(open + MINUTE);
    expect(await count("reminded_at IS NOT NULL")).toBe(1);
  });
});

describe("the channels' status", () => {
  const unused = () => Promise.reject(new Error("Not part of this test."));
  const envWith = (settings: object): Env => ({
    ...settings,
    DB: site.DB,
    EMAIL: { send: unused },
    LEAD_LIMITER: { limit: unused },
    MODEL_LIMITER: { limit: unused },
  });

  test("gives each one's last success, last error and queue", async () => {
    mail.answer = "refuse";
    await sendMessage(person(1));
    await until("alert_last_error IS NOT NULL AND delivered_at IS NOT NULL", 1);
    expect(await readChannels(envWith(desk.settings))).toMatchObject([
      {
        name: "email",
        isSetUp: true,
        lastSuccessAt: undefined,
        lastError: { reason: "The mail was refused: address not verified" },
        waiting: 1,
      },
      { name: "form", lastSuccessAt: expect.any(Number), lastError: undefined, waiting: 0 },
    ]);
    expect(await readChannels(envWith({ LEAD_ALERT_TO: "a@clinic.test" }))).toMatchObject([
      { isSetUp: false, problems: [expect.stringContaining("LEAD_ALERT_FROM")], waiting: 0 },
      { isSetUp: false, problems: [] },
    ]);
  });

  test("records a test, which stores no lead", async () => {
    const env = envWith(desk.settings);
    expect(await sendTest(env, "form")).toEqual({ isSent: true });
    form.answer = () => 302;
    const reason = "The form answered 302";
    expect(await sendTest(env, "form")).toEqual({ isSent: false, reason });
    expect(await sendTest(envWith({}), "email")).toMatchObject({ isSent: false });

    expect(form.accepted).toMatchObject([{ category: "Test" }]);
    expect((await readChannels(env))[1]).toMatchObject({
      lastSuccessAt: expect.any(Number),
      lastError: { reason },
    });
    expect(await count()).toBe(0);
  });
});

test(
  "with mail, the form and D1 failing in turn, 300 leads lose none",
  { timeout: 240_000 },
  async () => {
    const faults = [400, 302, 500] as const;
    const isDown = (...parts: string[]) => {
      mail.answer = parts.includes("mail") ? "refuse" : "accept";
      form.answer = () => (parts.includes("form") ? (faults[form.posts.length % 3] ?? 500) : 200);
      return site.sql(
        parts.includes("D1")
          ? "CREATE TRIGGER IF NOT EXISTS outage BEFORE INSERT ON leads BEGIN SELECT RAISE(FAIL, 'down'); END"
          : "DROP TRIGGER IF EXISTS outage",
      );
    };
    const range = (from: number, to: number) =>
      Array.from({ length: to - from }, (_, i) => from + i);
    async function send(from: number, status = 200, saying = "We have your request") {
      for (const start of [from, from + 25]) {
        const sent = range(start, start + 25).map((n) =>
          (n % 2 ? sendUrgent : sendMessage)(person(n)),
        );
        for (const response of await Promise.all(sent)) {
          expect([response.status, (await response.text()).includes(saying)]).toEqual([
            status,
            true,
          ]);
        }
      }
      await until(
        "attempts = 0 OR alert_attempts = 0 OR claimed_until + alert_claimed_until > 0",
        0,
      );
    }

    await isDown("mail");
    await send(0);
    await isDown("form");
    await send(50);
    mail.answer = "hang";
    form.answer = () => "hang";
    await send(100);
    expect(await count("last_error LIKE '%in time' AND alert_last_error LIKE '%in time'")).toBe(50);
    await isDown("D1", "mail");
    await send(150);
    await isDown("D1", "form");
    await send(200, 200, "could not save the rest");
    await isDown("D1", "form", "mail");
    await send(250, 503, "has not reached us");
    await isDown();
    await send(250);
    await Promise.all([site.runCron(Date.now() + MINUTE), site.runCron(Date.now() + 2 * MINUTE)]);

    const numbers = (texts: (string | undefined)[]) =>
      texts.map((text) => Number(/Guest (\d+)/.exec(text ?? "")?.[1])).toSorted((a, b) => a - b);
    expect(await count(BOTH_SENT)).toBe(200);
    expect(numbers(form.accepted.map(({ name }) => name))).toEqual([
      ...range(0, 200),
      ...range(250, 300),
    ]);
    expect(numbers(mail.subjects())).toEqual([...range(0, 150), ...range(200, 300)]);
    expect(JSON.stringify(mail.sent)).not.toMatch(/rosacea|June/);
  },
);
