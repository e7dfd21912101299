import { afterAll, beforeEach, expect, test } from "vitest";
import { DAY, HOUR, MINUTE, person, startFrontDesk } from "../support/front-desk.ts";

const desk = await startFrontDesk();
const { form, mail, site, count, until, sendUrgent, sendMessage, health } = desk;
beforeEach(desk.reset);
afterAll(desk.close);

const SENT = "alerted_at IS NOT NULL AND delivered_at IS NOT NULL";
const HELD = "burst_id IS NOT NULL";
const HELD_ALERT = "Possible junk is held for you to check";

const from = (address: string) => ({ "CF-Connecting-IP": address });
const many = <Result>(length: number, send: (n: number) => Promise<Result>) =>
  Promise.all(Array.from({ length }, (_, n) => send(n)));

test.each([
  ["name", (n: number) => ({ ...person(0), name: `Junk ${n}` })],
  ["phone", (n: number) => ({ ...person(n), email: `Junk+${n}@example.org` })],
  ["address", (n: number) => ({ ...person(n), phone: n % 2 ? "+1 925 555 0000" : "925-555-0000" })],
])("one person who varies the %s makes one held group and one alert", async (_, junk) => {
  await many(20, (n) => sendUrgent(junk(n)));
  await sendMessage(person(99));
  await until(SENT, 6);
  await until(SENT, 1, "bursts");
  await site.runCron(Date.now() + 5 * MINUTE);

  expect([await count(HELD), await count("true", "bursts")]).toEqual([15, 1]);
  expect(mail.subjects().filter((subject) => subject === HELD_ALERT)).toHaveLength(1);
  expect(mail.subjects()).toContain("New message from Guest 99.");
  expect([mail.sent.length, form.accepted.length]).toEqual([7, 7]);
});

test("one IPv6 /64 is one network, whose refused forms are held too", async () => {
  const responses = await many(30, (n) => sendUrgent(person(n), from(`2001:db8:aaaa:1::${n + 1}`)));
  // The limiter's minute may turn once during the test, which allows five more.
  expect(responses.filter(({ status }) => status === 429).length).toBeGreaterThanOrEqual(20);
  expect((await sendUrgent(person(99), from("2001:db8:aaaa:2::1"))).status).toBe(200);

  await until(`NOT (${HELD}) AND NOT (${SENT})`, 0);
  await until(SENT, 1, "bursts");
  expect([await count(), await count("true", "bursts")]).toEqual([31, 1]);
  expect(await count(HELD)).toBeGreaterThanOrEqual(25);
  expect(await count(`${SENT} AND name = 'Guest 99.'`)).toBe(1);

  const rows = await site.sql("SELECT * FROM leads JOIN recent_senders ON lead_id = id");
  expect(JSON.stringify(rows) + site.logs()).not.toContain("aaaa");
  await site.runCron(Date.now() + HOUR);
  expect(await count("true", "recent_senders")).toBe(0);
});

test.each([
  ["five other people is held, and told so", person, "192.0.2.1", true],
  ["one person's junk is not held", () => person(1), "192.0.2.2", false],
])("a request from the network of %s", async (_, sender, address, isHeld) => {
  // The first shows the network's code. The rest are moved onto it, to stay under the rate limit.
  await sendMessage(sender(0), from(address));
  for (const n of [1, 2, 3, 4, 5]) await sendMessage({ ...sender(n), message: `Number ${n}` });
  await site.sql(
    "UPDATE recent_senders SET network = (SELECT network FROM recent_senders ORDER BY lead_id)",
  );
  const page = await (await sendUrgent(person(99), from(address))).text();
  expect(page.includes("waits for staff to check it")).toBe(isHeld);
  expect(await count(`${HELD} AND name = 'Guest 99.'`)).toBe(Number(isHeld));
  await until(`NOT (${HELD}) AND NOT (${SENT})`, 0);
  await until(SENT, 1, "bursts");
});

test("honeypot forms share one group, and a person who tries again gets through", async () => {
  const responses = await many(8, (n) => sendMessage({ ...person(n), leave_blank: "x" }));
  expect(new Set(responses.map(({ status }) => status))).toEqual(new Set([400]));
  await until(SENT, 1, "bursts");
  expect([await count(HELD), mail.subjects()]).toEqual([8, [HELD_ALERT]]);

  expect((await sendMessage(person(3))).status).toBe(200);
  await until(`${SENT} AND name = 'Guest 3.'`, 1);
  expect([await count(), await count(HELD)]).toEqual([8, 7]);
});

test("a held lead is never deleted by age, and goes like any other once released", async () => {
  await sendMessage({ ...person(1), leave_blank: "x" });
  await until(SENT, 1, "bursts");
  await site.runCron(Date.now() + 1000 * DAY);
  expect(await count(HELD)).toBe(1);

  await site.sql("UPDATE leads SET burst_id = NULL");
  await site.runCron(Date.now());
  expect(await count(SENT)).toBe(1);
  expect(await count("true", "bursts")).toBe(0);
});

test("a group that nobody was told of fails the health check until its alert goes", async () => {
  mail.answer = "refuse";
  form.answer = () => 500;
  await sendMessage({ ...person(1), leave_blank: "x" });
  await until("last_error IS NOT NULL AND alert_last_error IS NOT NULL", 1, "bursts");
  await site.sql(`UPDATE bursts SET created_at = created_at - ${10 * DAY}`);
  expect(await health()).toBe(503);

  mail.answer = "accept";
  await site.runCron(Date.now() + MINUTE);
  expect([await health(), mail.subjects()]).toEqual([200, [HELD_ALERT]]);
});

const insertJunk = (rows: number, wasRefused: number) =>
  site.sql(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${rows})
    INSERT INTO leads (name, email, phone, deadline, created_at, next_attempt_at, was_refused)
    SELECT 'Junk ' || i, 'junk@example.org', '5550100', 'May', ${Date.now()}, 0, ${wasRefused} FROM n`);

test("refused forms cannot fill the database, nor keep a real one out", async () => {
  await insertJunk(500, 1);
  expect((await sendMessage({ ...person(1), leave_blank: "x" })).status).toBe(400);
  expect(await count()).toBe(500);
  await sendMessage(person(2));
  await until(SENT, 1);
});

test("after an outage, a real lead does not wait behind one sender's pile", async () => {
  await insertJunk(40, 0);
  await site.sql(`INSERT INTO leads (name, email, phone, deadline, created_at, next_attempt_at)
    VALUES ('Ann', 'ann@example.org', '5550101', 'May', ${Date.now()}, 1)`);
  await site.runCron(Date.now());
  expect(form.accepted.slice(0, 4).map(({ name }) => name)).toContain("Ann");
});
