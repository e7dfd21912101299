import { afterAll, beforeEach, expect, test } from "vitest";
import { clinicDay } from "#app/catalog/clinic-time.ts";
import { DAILY_LIMITS } from "#app/features/insights/daily-limits.ts";
import { CANONICAL_ROUTES, URGENT_PLAN } from "../support/routes.ts";
import { startSite } from "../support/site.ts";

const site = await startSite();
afterAll(() => site.close());
beforeEach(async () => {
  for (const table of ["counts", "count_rollups", "finder_counts"]) {
    await site.sql(`DELETE FROM ${table}`);
  }
});

const TOXIN = "/rejuvenate/services/toxin";
const VIEW = { action: "view", page: "/" };
const PLAN = { action: "finder", concern: "acne", priority: "glow" };

let networks = 0;

async function send(fields: Record<string, string>, headers = {}) {
  networks += 1;
  const address = { "CF-Connecting-IP": `2001:db8:${networks.toString(16)}::1` };
  const response = await site.post("/api/count", new URLSearchParams(fields), {
    ...address,
    ...headers,
  });
  return { status: response.status, body: await response.text(), headers: response.headers };
}

/** A count is written after its answer. One more, once it shows, means that the rest have had theirs. */
async function counted(columns = "page, action, source, treatment, total") {
  const isLast = "page = '/privacy' AND action = 'text'";
  await send({ action: "text", page: "/privacy" });
  await expect.poll(() => site.sql(`SELECT 1 FROM counts WHERE ${isLast}`)).toHaveLength(1);
  const rows = await site.sql(`SELECT ${columns} FROM counts WHERE NOT (${isLast})`);
  return rows.map((row: object) => Object.values(row).join(" "));
}

test("beacons become daily totals by page, action, source and treatment", async () => {
  const { status, headers } = await send({ action: "view", page: TOXIN, tag: "IG" });
  expect([status, headers.get("Set-Cookie"), headers.get("Cache-Control")]).toEqual([
    204,
    null,
    "no-store",
  ]);
  await send({ action: "view", page: TOXIN, referrer: "l.instagram.com" });
  await send({ action: "call", page: TOXIN });
  await send({ action: "book", page: "/", treatment: "fillers", referrer: "www.google.com" });
  await send({ action: "view", page: "/rejuvenate/aftercare/toxin" });

  expect(await counted()).toEqual([
    "/ book google fillers 1",
    "/rejuvenate/aftercare/toxin view direct  1",
    `${TOXIN} call direct toxin 1`,
    `${TOXIN} view instagram toxin 2`,
  ]);
  expect(await site.sql("SELECT DISTINCT day FROM counts")).toEqual([
    { day: clinicDay(Date.now()) },
  ]);
});

test("every public page is counted, and each roll-up agrees with the counts", async () => {
  await Promise.all(
    CANONICAL_ROUTES.flatMap((page) =>
      ["view", "view", "book"].map((action) => send({ action, page, tag: "yelp" })),
    ),
  );
  await expect
    .poll(() => site.sql("SELECT sum(total) AS total FROM counts"))
    .toEqual([{ total: CANONICAL_ROUTES.length * 3 }]);

  for (const unit of ["day", "month"]) {
    for (const dimension of ["page", "source", "treatment"]) {
      expect(
        await site.sql(`SELECT name, views, books FROM count_rollups
          WHERE unit = '${unit}' AND dimension = '${dimension}' ORDER BY name`),
      ).toEqual(
        await site.sql(`SELECT ${dimension} AS name, sum(total * (action = 'view')) AS views,
            sum(total * (action = 'book')) AS books
          FROM counts WHERE name <> '' GROUP BY name ORDER BY name`),
      );
    }
  }
});

test("a finished finder adds to its day and its month", async () => {
  await Promise.all([send(PLAN), send(PLAN)]);
  const day = clinicDay(Date.now());
  await expect
    .poll(() => site.sql("SELECT date, concern, priority, total FROM finder_counts"))
    .toEqual(
      [day, day.slice(0, 7)].map((date) => ({ date, concern: "acne", priority: "glow", total: 2 })),
    );
});

test("odd tags and referrers make no new source, and are stored nowhere", async () => {
  for (let i = 0; i < 10; i++) {
    await send({ ...VIEW, tag: `jane${i}@example.org'); --` });
    await send({ ...VIEW, referrer: `https://jane${i}.example.org/?q=rash` });
  }
  expect(await counted()).toEqual(["/ view other-site  10", "/ view other-tag  10"]);
  expect(JSON.stringify(await site.sql("SELECT * FROM count_rollups")) + site.logs()).not.toMatch(
    /jane/,
  );
});

test("anything unknown is refused with the reason", async () => {
  const refusals: [Record<string, string>, number, string][] = [
    [{}, 400, "action"],
    [{ ...VIEW, action: "buy" }, 400, "action"],
    [{ ...VIEW, page: "/nowhere" }, 400, "page"],
    [{ ...VIEW, page: "/desk" }, 400, "page"],
    [{ ...VIEW, page: "/rejuvenate/faq?query=rash" }, 400, "page"],
    [{ ...VIEW, action: "book", treatment: "__proto__" }, 400, "treatment"],
    [{ ...PLAN, concern: "my rash" }, 400, "concern"],
    [{ ...VIEW, tag: "x".repeat(3000) }, 413, "2 KB"],
  ];
  for (const [fields, status, reason] of refusals) {
    expect(await send(fields)).toMatchObject({ status, body: expect.stringContaining(reason) });
  }
  expect((await send(VIEW, { Origin: "https://elsewhere.example" })).status).toBe(403);
  expect(await counted()).toEqual([]);
});

test("opted-out visitors, prefetches and bots are answered and not counted", async () => {
  for (const headers of [
    { "Sec-GPC": "1" },
    { "Sec-Purpose": "prefetch;prerender" },
    { Purpose: "prefetch" },
    { "User-Agent": "Mozilla/5.0 (compatible; Googlebot/2.1) Chrome/140.0" },
    { "User-Agent": "Mozilla/5.0 Chrome/140.0 Chrome-Lighthouse" },
  ]) {
    expect((await send(VIEW, headers)).status).toBe(204);
    await send(PLAN, headers);
  }
  await send({ ...VIEW, action: "call" }, { "User-Agent": "Mozilla/5.0 (Android 14; CUBOT X90)" });
  expect(await counted("action")).toEqual(["call"]);
  expect(await site.sql("SELECT * FROM finder_counts")).toEqual([]);
});

test("one address cannot fill the day, and its taps and leads still go through", async () => {
  const address = { "CF-Connecting-IP": "192.0.2.7" };
  for (let i = 0; i < 40; i++) await send(VIEW, address);
  await send({ ...VIEW, action: "book" }, address);
  const [books, views] = await counted("total");
  expect(books).toBe("1");
  // The limiter's minute may turn over on the way.
  expect(Number(views)).toBeLessThanOrEqual(20);

  const lead = { name: "Ana", email: "ana@example.org", phone: "5105550123", deadline: "May" };
  expect((await site.post(URGENT_PLAN, new URLSearchParams(lead), address)).status).toBe(200);
});

test("a beacon is answered while its table is away", async () => {
  await site.sql("ALTER TABLE finder_counts RENAME TO away");
  expect((await send(PLAN)).status).toBe(204);
  await expect.poll(site.logs).toContain("A count could not be stored.");
  await site.sql("ALTER TABLE away RENAME TO finder_counts");
});

// Last, since the Worker remembers a limit for the rest of the day.
test("a flood stops at the day's limits, and views do not use up taps", async () => {
  const day = clinicDay(Date.now());
  const { views, taps, plans } = DAILY_LIMITS;
  await site.sql(`INSERT INTO counts VALUES
    ('${day}', '/', 'view', 'direct', '', ${views - 3}), ('${day}', '/', 'call', 'direct', '', ${taps - 3})`);
  await site.sql(
    `INSERT INTO finder_counts VALUES ('day', '${day}', 'scars', 'glow', ${plans - 3})`,
  );
  const flood = (fields: Record<string, string>) =>
    Promise.all(Array.from({ length: 12 }, () => send(fields)));

  await flood(VIEW);
  await flood(PLAN);
  expect(await counted("action, total")).toEqual([`call ${taps - 3}`, `view ${views}`]);
  expect(await site.sql("SELECT total FROM finder_counts WHERE concern = 'acne'")).toEqual([
    { total: 3 },
    { total: 3 },
  ]);

  await flood({ ...VIEW, action: "book" });
  await expect
    .poll(() => site.sql("SELECT total FROM counts WHERE action = 'book'"))
    .toEqual([{ total: 2 }]);
});
