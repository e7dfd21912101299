import type { Locator, Page } from "@playwright/test";
import { expect, open, test } from "../support/browser.ts";

const TOXIN = "/rejuvenate/services/toxin";
const TAGS = "utm_source=instagram&utm_campaign=spring+glow";

/** The beacons that have left the browser, each as its values. Links out of the site go nowhere. */
async function watch(page: Page) {
  const beacons: string[] = [];
  await page.context().route("**/api/count", (route) => {
    const values = [...new URLSearchParams(route.request().postData() ?? "").values()];
    beacons.push(values.filter(Boolean).join(" "));
    return route.continue();
  });
  await page.addInitScript(() =>
    addEventListener("click", (event) => {
      const link = event.target instanceof Element && event.target.closest("a");
      if (link && link.origin !== location.origin) event.preventDefault();
    }),
  );
  return beacons;
}

const bookOnline = (page: Page) => page.getByRole("link", { name: "Book online" });
const allServices = (page: Page) => page.locator("footer a[href$=all-services]");

async function tagsOn(link: Locator) {
  await link.click();
  return new URL((await link.getAttribute("href")) ?? "").search.slice(1);
}

test("a visit's views and taps are counted under the source that began it", async ({
  page,
  context,
  servers: { site },
}) => {
  const beacons = await watch(page);
  await page.goto("/privacy", { referer: "https://www.yelp.com/biz/clinic?q=rash" });
  await allServices(page).click();
  await page.locator(`main a[href="${TOXIN}"]`).first().click();
  await page.locator("main a[data-book]").first().dblclick();
  await page.getByRole("contentinfo").getByRole("link", { name: /^Call/ }).click();
  await page.getByRole("link", { name: "Send us a text" }).click();

  await expect
    .poll(() => beacons)
    .toEqual([
      "view /privacy www.yelp.com",
      "view /rejuvenate/all-services www.yelp.com",
      `view ${TOXIN} www.yelp.com`,
      `book toxin ${TOXIN} www.yelp.com`,
      `call ${TOXIN} www.yelp.com`,
      `text ${TOXIN} www.yelp.com`,
    ]);
  await expect
    .poll(() => site.sql("SELECT sum(total) AS total FROM counts WHERE source = 'yelp'"))
    .toEqual([{ total: 6 }]);
  expect(await context.cookies()).toEqual([]);
});

test("booking links carry the visit's tags to later pages, and to links drawn later", async ({
  page,
}) => {
  await watch(page);
  await page.goto(`${TOXIN}?${TAGS}&fbclid=123`);
  expect(await tagsOn(bookOnline(page))).toBe(TAGS);
  await open(page, "/");
  const offer = page.getByRole("button", { name: "Close offer" }).locator("..");
  expect(await tagsOn(offer.locator("a[data-book]"))).toBe(TAGS);

  await page.goto("/privacy?utm_source=email");
  await bookOnline(page).focus();
  await expect(bookOnline(page)).toHaveAttribute("href", /\?utm_source=email$/);
  await page.goto(TOXIN, { referer: "https://www.google.com/" });
  expect(await tagsOn(bookOnline(page))).toBe("");
});

test("a finder counts once, when it is finished, and its plan's Book link is tagged", async ({
  page,
}) => {
  const beacons = await watch(page);
  await open(page, `/rejuvenate/quiz?${TAGS}`);
  await page.getByRole("radio", { name: /^Acne/ }).check();
  await page.getByRole("button", { name: "Continue" }).click();
  await page.getByRole("radio", { name: /^Budget/ }).check();
  await page.getByRole("button", { name: "Back" }).click();
  await page.getByRole("button", { name: "Continue" }).click();
  await page.getByRole("radio", { name: /^A healthy glow/ }).check();
  await page.getByRole("button", { name: "View Recommendations" }).click();
  await expect(page.getByRole("list", { name: "Treatments" })).toBeVisible();
  await page.reload();
  expect(await tagsOn(page.locator("main a[data-book='']").last())).toBe(TAGS);

  await expect
    .poll(() => beacons)
    .toEqual([
      "view /rejuvenate/quiz instagram",
      "finder acne glow /rejuvenate/quiz instagram",
      "view /rejuvenate/quiz instagram",
      "book /rejuvenate/quiz instagram",
    ]);
});

test("a search, a call for help and a missing page tell nothing", async ({
  page,
  expectConsole,
}) => {
  expectConsole(/404/);
  const beacons = await watch(page);
  await open(page, "/rejuvenate/faq?query=I+took+an+overdose");
  await page.locator("a[href='tel:+18002221222']").click();
  await page.locator("a[href='tel:911']").first().click();
  await open(page, "/nowhere");
  await bookOnline(page).click();
  await page.goto("/rejuvenate/teen-acne");
  await expect.poll(() => beacons).toEqual(["view /rejuvenate/faq", "view /teen-acne-packages"]);
});

const UNCOUNTED = {
  "Global Privacy Control": () =>
    Object.defineProperty(navigator, "globalPrivacyControl", {
      value: location.pathname !== "/privacy",
    }),
  "a staff device": () =>
    location.pathname === "/privacy" ? localStorage.clear() : localStorage.setItem("staff", "1"),
};

for (const [name, setUp] of Object.entries(UNCOUNTED)) {
  test(`with ${name}, no beacon is sent`, async ({ page }) => {
    const beacons = await watch(page);
    await page.addInitScript(setUp);
    await page.goto(TOXIN);
    await bookOnline(page).click();
    // The setting is lifted on this page, whose beacon shows that none came before.
    await page.goto("/privacy");
    await expect.poll(() => beacons).toEqual(["view /privacy"]);
  });
}

test("a prerendered page counts only once it is shown", async ({ page }) => {
  const beacons = await watch(page);
  await page.addInitScript(() => Object.defineProperty(document, "prerendering", { value: true }));
  await page.goto("/privacy");
  await bookOnline(page).click();
  await page.evaluate(() => document.dispatchEvent(new Event("prerenderingchange")));
  await expect.poll(() => beacons).toEqual(["book /privacy", "view /privacy"]);
});

test("with storage and beacons blocked, pages work and the next one is still tagged", async ({
  page,
}) => {
  await watch(page);
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
    Object.defineProperty(navigator, "sendBeacon", { value: undefined });
  });
  await page.goto(`${TOXIN}?${TAGS}`);
  await allServices(page).click();
  await page.waitForURL("**/all-services");
  expect(await tagsOn(bookOnline(page))).toBe(TAGS);
});
