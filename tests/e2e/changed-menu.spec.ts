import { expect, test } from "@playwright/test";
import { expectAccessible, PHONE, sidewaysScroll } from "../support/browser.ts";
import { ADDED, buildChangedSite, NEW_BOOKING } from "../support/changed-menu.ts";
import { type Site, startSite } from "../support/site.ts";

// One build serves them all.
test.describe.configure({ mode: "default" });

let project: Awaited<ReturnType<typeof buildChangedSite>>;
let site: Site;

test.beforeAll(async () => {
  test.setTimeout(300_000);
  project = await buildChangedSite();
  site = await startSite({}, { root: project.root });
});
test.afterAll(async () => {
  await site.close();
  project.remove();
});

const search = async (query: string) =>
  (await (await site.post("/api/search-faq", { query })).json()).results[0];
const structuredData = async (path: string) =>
  [...(await site.text(path)).matchAll(/ld\+json">(.*?)<\/script>/g)].map(([, json = ""]) =>
    JSON.parse(json),
  );

test("no page leads to a hidden treatment or shows what is private, and its addresses redirect", async () => {
  const sitemap = await site.text("/sitemap.xml");
  const listed = [...sitemap.matchAll(/<loc>https:\/\/[^/]+(.*?)<\/loc>/g)].map(
    ([, path = ""]) => path,
  );
  expect(listed).toEqual(
    expect.arrayContaining(["/rejuvenate/results", "/rejuvenate/aftercare/glow-wrap"]),
  );
  const plans = [
    "laxity&priority=long-lasting",
    "event-fast&priority=glow",
    "redness&priority=glow",
  ];
  for (const path of [...listed, ...plans.map((plan) => `/rejuvenate/quiz?concern=${plan}`)]) {
    const response = await site.request(path);
    expect(response.status, path).toBe(200);
    expect(await response.text(), path).not.toMatch(
      /(href|value)="[^"]*(threads|glo2facial)|4,?321|A hidden lift|jane.doe|A secret|>undefined</i,
    );
  }
  for (const [from, to] of Object.entries({
    "/rejuvenate/services/threads?utm_source=ad": "/rejuvenate/all-services?utm_source=ad",
    "/rejuvenate/glo2facial": "/rejuvenate/all-services",
    "/rejuvenate/aftercare/threads": "/rejuvenate/contact",
  })) {
    const { status, headers } = await site.request(from);
    expect([status, headers.get("Location")]).toEqual([302, to]);
  }
});

test("a treatment with three fields has a page, its own booking link, a price and answers", async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await page.goto(`${site.origin}/rejuvenate/services/glow-wrap`);
  await expect(page).toHaveTitle(/^Glow Wrap in \w+/);
  await expect(page.getByText("You have a rash")).toBeVisible();
  for (const name of ["Book Now", "Book Glow Wrap"]) {
    await expect(page.getByRole("link", { name }).first()).toHaveAttribute("href", NEW_BOOKING);
  }
  await expectAccessible(page);

  expect((await search("how much is the glow wrap")).answer).toBe("$177.");
  expect((await search("glow wrap")).question).toBe("What is Glow Wrap?");
  expect((await search("do you offer glow wrap")).answer).toMatch(/^Yes/);
});

test("one price reaches every place that shows it", async () => {
  for (const path of [
    "/",
    "/rejuvenate/pricing",
    "/rejuvenate/all-services",
    "/rejuvenate/services/toxin",
    "/rejuvenate/brochure",
    "/rejuvenate/quiz?concern=wrinkles&priority=budget",
    "/rejuvenate/faq?query=how+much+is+botox",
  ]) {
    expect(await site.text(path), path).toMatch(/>[^<]*\$12\.50/);
  }
});

test("real prices and hours are in the structured data", async () => {
  expect((await structuredData("/rejuvenate/services/toxin"))[1].offers).toMatchObject([
    { price: 12.5, priceCurrency: "USD", priceSpecification: { unitText: "unit" } },
  ]);
  expect(
    (await structuredData("/rejuvenate/pricing"))[1].hasOfferCatalog.itemListElement,
  ).toHaveLength(2);
  const [business] = await structuredData("/");
  expect(business).toMatchObject({
    geo: { latitude: 37.8 },
    sameAs: ["https://profile.test/clinic"],
  });
  expect(business.openingHoursSpecification).toHaveLength(5);
  expect(business.openingHoursSpecification[0]).toMatchObject({
    dayOfWeek: "Monday",
    opens: "09:00",
    closes: "17:30",
  });
  expect(business.specialOpeningHoursSpecification[1]).toMatchObject({
    validFrom: "2099-07-04",
    opens: "00:00",
    closes: "00:00",
  });
});

test("a past closure is gone, and Home is cached only until its promo starts", async ({ page }) => {
  await page.goto(`${site.origin}/rejuvenate/contact`);
  await expect(page.locator("#hours")).toContainText("Far ahead");
  await expect(page.locator("#hours")).not.toContainText("Long past");
  for (const path of ["/", "/rejuvenate", "/rejuvenate.data"]) {
    const edge = (await site.request(path)).headers.get("Cloudflare-CDN-Cache-Control") ?? "";
    const [fresh = 0, stale = 0] = edge.match(/\d+/g)?.map(Number) ?? [];
    expect(fresh).toBeGreaterThan(0);
    expect(fresh + stale).toBeLessThan(3.5 * 86_400);
  }
});

test("each pair of photographs carries the law's labels, in the gallery and on its treatment's page", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(`${site.origin}/rejuvenate/results`);
  await expect(page.getByRole("figure")).toContainText([
    /Actual patient.*Botox for frown lines.*may not occur for all patients/,
    /Model, not our patient.*Lip filler.*may not occur for all patients/,
  ]);
  await expectAccessible(page);
  expect(await sidewaysScroll(page)).toBe(0);

  await page.goto(`${site.origin}/rejuvenate/services/fillers`);
  await expect(page.getByRole("figure")).toContainText([
    /Model, not our patient.*Lip filler.*may not occur/,
  ]);
  await expect(page.getByText("Reviewed by Pat Lee, MD on January 5, 2026.")).toBeVisible();
  expect((await search("before and after photos")).link.url).toBe("/rejuvenate/results");
  expect(await site.text("/")).toContain('href="https://reviews.test/1"');
});

test("the brochure flows a long menu on to an insert, and clips nothing", async ({ page }) => {
  await page.goto(`${site.origin}/rejuvenate/brochure`);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("heading", { name: /^(Ritual|Glow Wrap)/ })).toHaveCount(ADDED);
  const overflows = await page
    .locator("main section > div > div")
    .evaluateAll((panels) => panels.map((panel) => panel.scrollHeight - panel.clientHeight));
  expect(overflows).toEqual(Array.from({ length: 9 }, () => 0));
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  expect(pdf.match(/\/MediaBox/g)).toHaveLength(3);
});
