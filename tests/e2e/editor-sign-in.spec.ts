import { expect, test } from "@playwright/test";
import { startLocalServer } from "../support/local-server.ts";
import { type Site, startSite } from "../support/site.ts";

test.describe.configure({ mode: "default" });

const SECRET = "the-client-secret";
const TOKEN = "the-editors-token";

let gitHub: Awaited<ReturnType<typeof startLocalServer>>;
let site: Site;
const authorizations: (string | undefined)[] = [];

test.beforeAll(async () => {
  gitHub = await startLocalServer((body, response, { url = "", headers, method }) => {
    const { pathname, searchParams } = new URL(url, gitHub.url);
    const json = (status: number, value: object) =>
      response
        .writeHead(status, {
          "Access-Control-Allow-Origin": "*",
          "Access-Control-Allow-Headers": "authorization,content-type",
        })
        .end(JSON.stringify(value));
    if (method === "OPTIONS") return json(200, {});
    if (pathname === "/login/oauth/authorize") {
      const Location = `${searchParams.get("redirect_uri")}?code=good&state=${searchParams.get("state")}`;
      return response.writeHead(302, { Location }).end();
    }
    if (pathname === "/login/oauth/access_token") {
      const given = new URLSearchParams(body);
      const isGood = given.get("code") === "good" && given.get("client_secret") === SECRET;
      return json(200, isGood ? { access_token: TOKEN } : { error: "bad_verification_code" });
    }
    authorizations.push(headers.authorization);
    return json(401, { message: "This stand-in has no repository." });
  });
  site = await startSite({
    EDITOR_REPOSITORY: "clinic/site",
    EDITOR_HOST_URL: gitHub.url,
    EDITOR_CLIENT_ID: "the-app",
    EDITOR_CLIENT_SECRET: SECRET,
  });
});
test.afterAll(async () => {
  gitHub.close();
  await site.close();
});

test("signing in with GitHub hands the editor its token, which is never logged", async ({
  page,
}) => {
  await page.goto(`${site.origin}/edit`);
  await page.getByRole("button", { name: /Sign In with.*GitHub/ }).click();
  await expect.poll(() => authorizations).toContain(`token ${TOKEN}`);
  expect(site.logs()).not.toContain(TOKEN);
});

test("a return with the wrong state, no cookie, no code or a bad code gives no token", async () => {
  const start = await site.request("/edit/sign-in");
  const Cookie = start.headers.get("Set-Cookie")?.split(";")[0] ?? "";
  const state = new URL(start.headers.get("Location") ?? "").searchParams.get("state");
  for (const [query, headers] of [
    ["code=good&state=other", { Cookie }],
    [`code=good&state=${state}`, {}],
    ["code=good", {}],
    [`error=access_denied&state=${state}`, { Cookie }],
    [`code=bad&state=${state}`, { Cookie }],
  ] as const) {
    const response = await site.request(`/edit/signed-in?${query}`, { headers });
    expect(response.status, query).toBe(400);
    expect(await response.text()).not.toContain(TOKEN);
  }
});

test("the editor's page is kept out of caches and search engines, and holds no secret", async () => {
  const response = await site.request("/edit/");
  expect([response.headers.get("Cache-Control"), response.headers.get("X-Robots-Tag")]).toEqual([
    "no-store",
    "noindex",
  ]);
  expect(await response.text()).not.toContain(SECRET);
  expect(await site.text("/")).not.toContain("/edit/");
});
