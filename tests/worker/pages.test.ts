import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { clinic, hasSamples } from "#app/catalog/clinic.ts";
import { ALIASES, ALL_ROUTES, CANONICAL_ROUTES, SERVICE_ROUTES } from "../support/routes.ts";
import { type Site, startSite } from "../support/site.ts";

let site: Site;
const html = new Map<string, string>();

// No migrations are applied, so every page here is rendered while D1 is of no use.
beforeAll(async () => {
  site = await startSite({}, { migrate: false });
  for (const route of ALL_ROUTES) html.set(route, await site.text(route));
});
afterAll(() => site.close());

const find = (route: string, pattern: RegExp) => pattern.exec(html.get(route) ?? "")?.[1];
const findAll = (text = "", pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, found = ""]) => found);
const structuredData = (route: string) =>
  findAll(html.get(route), /<script type="application\/ld\+json">(.*?)<\/script>/g).map((json) =>
    JSON.parse(json),
  );

describe.each(ALL_ROUTES)("%s", (route) => {
  test("is the same cacheable page for every visitor", async () => {
    const response = await site.request(route, {
      headers: { "User-Agent": "iPhone", Cookie: "a=b" },
    });
    expect(response.status).toBe(200);
    expect(await response.text()).toBe(html.get(route));
    expect(response.headers.get("Set-Cookie")).toBeNull();
    expect(response.headers.get("Cloudflare-CDN-Cache-Control")).toMatch(
      /^max-age=\d+, stale-while-revalidate=\d+$/,
    );
    expect(response.headers.get("Cache-Control")).toMatch(/^public, max-age=\d+$/);
    expect(response.headers.get("X-Robots-Tag")).toBe(hasSamples ? "noindex" : null);
  });

  test("has one heading, its canonical URL, and no unfilled figure or owner's note", () => {
    const canonical = new Map(Object.entries(ALIASES)).get(route) ?? route;
    expect(find(route, /rel="canonical" href="(.*?)"/)).toBe(clinic.siteUrl + canonical);
    expect(html.get(route)?.match(/<h1/g)).toHaveLength(1);
    expect(html.get(route)).not.toMatch(/\{\{\w|>undefined<|\\"confirm\\"/);
  });

  test("has a 1200 x 630 social image", async () => {
    const url = new URL(find(route, /property="og:image" content="(.*?)"/) ?? "");
    const image = sharp(await (await site.request(url.pathname)).arrayBuffer());
    expect(await image.metadata()).toMatchObject({ format: "jpeg", width: 1200, height: 630 });
  });

  test("prefills texts in a form that Android keeps whole", () => {
    const links = findAll(html.get(route), /href="(sms:.*?)"/g).map((link) =>
      link.replaceAll("&#x27;", "'"),
    );
    expect(links.length).toBeGreaterThan(0);
    for (const link of links) {
      expect(link).toMatch(/^sms:(\+1\d{10})?\?body=[^ +&]+$/);
      expect(decodeURIComponent(link)).not.toContain("&");
    }
  });
});

test.each([
  ["title", /<title>(.*?)<\/title>/],
  ["description", /name="description" content="(.*?)"/],
  ["social image", /property="og:image" content="(.*?)"/],
])("no two pages share a %s", (_, pattern) => {
  const values = CANONICAL_ROUTES.map((route) => find(route, pattern)).filter(Boolean);
  expect(new Set(values).size).toBe(CANONICAL_ROUTES.length);
});

test("every link within the site leads to a page, and to an anchor on it", async () => {
  const pages = new Map<string, string>(html);
  const broken: string[] = [];
  for (const [from, text] of pages) {
    for (const href of findAll(text, /<a [^>]*?href="([/#?].*?)"/g)) {
      const url = new URL(href.replaceAll("&amp;", "&"), site.origin + from);
      const path = url.pathname + url.search;
      if (!pages.has(path)) {
        const response = await site.request(path);
        if (response.status !== 200) broken.push(`${from} → ${href}`);
        pages.set(path, await response.text());
      }
      const anchor = decodeURIComponent(url.hash.slice(1));
      if (anchor && !pages.get(path)?.includes(`id="${anchor}"`)) broken.push(`${from} → ${href}`);
    }
  }
  expect(broken).toEqual([]);
  expect(pages.size).toBeGreaterThan(html.size);
});

test("booking always opens in a new tab", () => {
  for (const text of html.values()) {
    const links = findAll(text, /(<a [^>]*>)/g).filter((link) =>
      link.includes(`"${clinic.bookingUrl}"`),
    );
    expect(links.length).toBeGreaterThan(0);
    for (const link of links) expect(link).toMatch(/target="_blank" rel="noopener/);
  }
});

test("the sitemap lists each canonical page once, and robots.txt points to it", async () => {
  const listed = findAll(await site.text("/sitemap.xml"), /<loc>(.*?)<\/loc>/g);
  expect(listed.toSorted()).toEqual(
    CANONICAL_ROUTES.map((route) => clinic.siteUrl + route).toSorted(),
  );
  expect(await site.text("/robots.txt")).toContain(`Sitemap: ${clinic.siteUrl}/sitemap.xml`);
});

test("structured data describes the business and the trail, and holds no review or sample", () => {
  expect(structuredData("/")).toEqual([
    expect.objectContaining({ name: clinic.name, email: clinic.email }),
  ]);
  expect(JSON.stringify(structuredData("/"))).not.toMatch(/review|rating|openingHours|geo|sameAs/i);
  expect(JSON.stringify(ALL_ROUTES.map(structuredData))).not.toMatch(/"price"/);
  for (const route of SERVICE_ROUTES) {
    const [trail, ...rest] = structuredData(route);
    expect(trail.itemListElement.at(-1).item).toBe(clinic.siteUrl + route);
    expect(rest.map((data) => data["@type"])).toEqual(
      route.endsWith("joint-therapy") ? ["Service", "HowTo"] : ["Service"],
    );
  }
});

test.each([
  "/nowhere",
  "/rejuvenate/services/nothing",
  "/rejuvenate/services/glo2facial",
  "/rejuvenate/aftercare/nothing",
  "/rejuvenate/results",
  "/__manifest",
])("%s is a real 404 that shows the phone and is not cached", async (path) => {
  const response = await site.request(path);
  expect(response.status).toBe(404);
  expect(response.headers.get("Cache-Control")).toBe("no-store");
  expect(response.headers.get("Cloudflare-CDN-Cache-Control")).toBeNull();
  const text = await response.text();
  expect(text).toContain("Oops! Page not found");
  expect(text).toContain(`Call ${clinic.phone}`);
});

test("a treatment's title names it as people search for it, and its page claims no review", () => {
  expect(find("/rejuvenate/services/toxin", /<title>(.*?)<\/title>/)).toBe(
    `Botox in ${clinic.address.town} | ${clinic.name}`,
  );
  expect([...html.values()].join()).not.toContain("Reviewed by");
});

test("a page's data is cacheable, and health is not", async () => {
  const data = await site.request("/rejuvenate/quiz.data?concern=acne");
  expect(data.headers.get("Cloudflare-CDN-Cache-Control")).toContain("stale-while-revalidate");
  const health = await site.request("/api/health");
  expect([health.status, health.headers.get("Cache-Control")]).toEqual([503, "no-store"]);
  expect(await health.json()).toEqual({ error: "The leads database cannot be read." });
});
