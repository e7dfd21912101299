import { readFileSync } from "node:fs";
import { UnsecuredJWT } from "jose";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { deskBurstPath, deskLeadPath, deskPaths } from "#app/catalog/paths.ts";
import { readSettings, SETTING_NAMES } from "#app/http/settings.server.ts";
import { addLead, type Desk, newSigningKey, startDesk } from "../support/desk.ts";
import { startSite } from "../support/site.ts";

const PAGES = [...Object.values(deskPaths), deskLeadPath(1), deskBurstPath(1)];
const ADDRESSES = [
  ...PAGES,
  ...PAGES.filter((path) => !path.includes(".")).map((path) => `${path}.data`),
  "/desk/unknown",
];
const EDIT = new URLSearchParams({
  from: "new",
  to: "spam",
  judgement: "spam",
  through: "9",
  confirm: "1",
});
const KEY = "a-key-for-this-run";

let desk: Desk;
beforeAll(async () => {
  desk = await startDesk();
  await addLead(desk, { name: "Private Person", burst_id: 1 });
});
afterAll(() => desk.close());

const untouched = async () =>
  expect(await desk.site.sql("SELECT status, seen_at FROM leads")).toEqual([
    { status: "new", seen_at: null },
  ]);

const BAD_TOKENS = {
  missing: async () => ({}),
  malformed: async () => ({ "Cf-Access-Jwt-Assertion": "not.a.token" }),
  expired: () => desk.access.headers({ exp: Date.now() / 1000 - 5 }),
  "never expiring": () => desk.access.headers({ exp: undefined }),
  "wrongly signed": async () => desk.access.headers({}, await newSigningKey(desk.access.key.kid)),
  "signed with an unknown key": async () => desk.access.headers({}, await newSigningKey()),
  "from another issuer": () => desk.access.headers({ iss: "https://other.example.com" }),
  "for another audience": () => desk.access.headers({ aud: "another-application" }),
  unsigned: async () => {
    const { ACCESS_TEAM_URL: iss, ACCESS_AUD: aud } = desk.access.settings;
    const token = new UnsecuredJWT({ iss, aud, email: "a@example.com" }).setExpirationTime("1h");
    return { "Cf-Access-Jwt-Assertion": token.encode() };
  },
};

test.each(Object.entries(BAD_TOKENS))("a token that is %s opens no desk route", async (_, make) => {
  const headers = await make();
  for (const path of ADDRESSES) {
    for (const response of [
      await desk.site.request(path, { headers }),
      await desk.site.post(`${path}?lead=1`, EDIT, headers),
    ]) {
      expect([path, response.status, await response.text()]).toEqual([
        path,
        403,
        expect.stringContaining("for staff"),
      ]);
      expect(response.headers.get("Cache-Control")).toBe("no-store");
    }
  }
  await untouched();
});

test("no other spelling of a desk address gets round the check", async () => {
  for (const path of [
    "/%64esk/leads",
    "/desk%2fleads",
    "/DESK/leads",
    "//desk/leads",
    "/desk/leads/",
    "/desk/leads.csv.data",
    "/desk?key=",
  ]) {
    const response = await desk.site.request(path);
    expect([301, 403, 404], path).toContain(response.status);
    expect(await response.text()).not.toContain("Private");
  }
});

test("a post from another site is refused, though the browser is signed in", async () => {
  for (const Origin of ["https://other.example.com", "null"]) {
    for (const path of PAGES) {
      const response = await desk.site.post(`${path}?lead=1`, EDIT, {
        ...(await desk.access.headers()),
        Origin,
      });
      expect([path, response.status]).toEqual([path, 403]);
    }
  }
  await untouched();
});

test("a prefetch, a HEAD or a picture does not count as reading a lead", async () => {
  expect((await desk.get(deskLeadPath(1), { "Sec-Purpose": "prefetch" })).status).toBe(503);
  await desk.get(deskLeadPath(1), { "Sec-Fetch-Dest": "image" });
  await desk.site.request(deskLeadPath(1), {
    method: "HEAD",
    headers: await desk.access.headers(),
  });
  await untouched();
});

test("staff get every route, and none is cached, indexed or prefetches another", async () => {
  for (const path of PAGES) {
    const response = await desk.get(path);
    expect({
      path,
      status: response.status,
      ...Object.fromEntries(response.headers),
    }).toMatchObject({
      path,
      status: 200,
      "cache-control": "no-store",
      "x-robots-tag": "noindex",
    });
    expect(await response.text()).not.toMatch(/speculationrules|<script[^>]* src=/);
  }
  expect((await desk.get("/desk/unknown")).status).toBe(404);
  expect((await desk.submit(deskPaths.leadsCsv, {})).status).toBe(405);
  expect(await desk.site.text("/sitemap.xml")).not.toContain("/desk");
});

test("a form sent after the session ran out may follow Access to its sign-in page", async () => {
  const policy = (await desk.get(deskPaths.leads)).headers.get("Content-Security-Policy");
  expect(policy).toContain(`form-action 'self' ${desk.access.url};`);
});

test("a rotated key works at once, and the old one stops", async () => {
  const old = await desk.access.headers();
  desk.access.key = await newSigningKey();
  expect((await desk.get(deskPaths.leads)).status).toBe(200);
  expect((await desk.site.request(deskPaths.leads, { headers: old })).status).toBe(403);
});

test("while Access's keys cannot be fetched, the desk stays shut and the site stays open", async () => {
  desk.access.key = await newSigningKey();
  desk.access.isDown = true;
  for (const path of PAGES) expect((await desk.get(path)).status, path).toBe(503);
  expect((await desk.site.request("/privacy")).status).toBe(200);

  desk.access.isDown = false;
  expect((await desk.get(deskPaths.leads)).status).toBe(200);
  expect(desk.site.logs()).not.toContain("eyJ");
});

test("without both settings there is no desk", async () => {
  const site = await startSite({ ACCESS_TEAM_URL: desk.access.url });
  onTestFinished(site.close);
  const headers = await desk.access.headers();
  for (const path of ADDRESSES) {
    expect((await site.request(`${path}?key=`, { headers })).status, path).toBe(404);
    expect((await site.post(path, EDIT, headers)).status, path).toBe(404);
  }
  expect(await site.text("/api/health")).toContain("ACCESS_AUD is needed too");
});

test("the team's address may end in a slash, and must be https", () => {
  const read = (ACCESS_TEAM_URL: string) => readSettings({ ACCESS_TEAM_URL, ACCESS_AUD: "tag" });
  expect(read("https://team.example.com/").access?.teamUrl).toBe("https://team.example.com");
  expect(read("http://team.example.com").access).toBeUndefined();
  expect(read("team").problems).toEqual([
    "The setting ACCESS_TEAM_URL must be an https:// address.",
  ]);
});

test("a local run's key opens the desk by its link, then by a cookie", async () => {
  const site = await startSite({ LOCAL_DESK_KEY: KEY });
  onTestFinished(site.close);
  const statusOf = async (path: string, Cookie = "") =>
    (await site.request(path, { headers: { Cookie } })).status;

  const cookie = (await site.request(`/desk?key=${KEY}`)).headers.get("Set-Cookie") ?? "";
  expect(cookie).toMatch(/Path=\/desk; HttpOnly; SameSite=Lax/);
  expect(await statusOf(deskPaths.leadsCsv, cookie.split(";")[0])).toBe(200);
  expect(await statusOf("/desk")).toBe(403);
  expect(await statusOf("/desk?key=wrong")).toBe(403);
  expect(await statusOf("/desk", "desk-key=%%%")).toBe(403);
});

test("a deploy carries no local key, and production is not on workers.dev", () => {
  const config = readFileSync(new URL("../../build/server/wrangler.json", import.meta.url), "utf8");
  expect(JSON.parse(config)).toMatchObject({ workers_dev: false, preview_urls: false });
  expect(config + SETTING_NAMES.join()).not.toContain("LOCAL_DESK_KEY");
});
