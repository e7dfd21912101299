import { devices } from "@playwright/test";
import { clinic, visit } from "#app/catalog/clinic.ts";
import { periodsOf } from "#app/catalog/opening/schedule.ts";
import { addDays, startOfDay } from "#app/catalog/opening/zoned-time.ts";
import { services } from "#app/catalog/services.server.ts";
import { expect, open, PHONE, test, textBody } from "../support/browser.ts";

const CONTACT = "/rejuvenate/contact";
const A_MONDAY = "2040-01-02";

test.describe("from another time zone", () => {
  test.use({ timezoneId: "Asia/Tokyo" });

  for (const route of [CONTACT, "/rejuvenate/faq"]) {
    test(`${route} is open and then closed by the clinic's clock, with no new request`, async ({
      page,
    }) => {
      const week = (visit.schedule?.week ?? []).map(periodsOf);
      const weekday = week.findIndex((periods) => periods.length > 0);
      const closes = week[weekday]?.[0]?.[1] ?? 0;
      const closing = startOfDay(addDays(A_MONDAY, weekday), clinic.timeZone) + closes * 60_000;
      await page.clock.install({ time: closing - 600_000 });
      await (route === CONTACT ? page.goto(route) : open(page, route));

      await expect(page.getByText("Open now, until").first()).toBeVisible();
      await page.clock.fastForward(600_000);
      await expect(page.getByText("Closed now. Opens").first()).toBeVisible();
      await expect(page.getByText("Open now")).toHaveCount(0);
    });
  }
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the hours and directions show, and nothing says whether the clinic is open now", async ({
    page,
  }) => {
    await page.goto(CONTACT);
    await expect(page.locator("#hours dt").filter({ hasText: /^\w+day$/ })).toHaveCount(7);
    await expect(page.getByText(/(Open|Closed) now/)).toHaveCount(0);
    for (const [name, parameter] of [
      ["Apple Maps", "daddr"],
      ["Google Maps", "destination"],
    ] as const) {
      const url = new URL((await page.getByRole("link", { name }).getAttribute("href")) ?? "");
      expect(url.searchParams.get(parameter)).toContain(clinic.address.street);
    }
    await expect(page.locator("iframe")).toHaveCount(0);
  });

  test("Back to Services returns to the treatment's card", async ({ page }) => {
    await page.setViewportSize(PHONE);
    await page.goto("/rejuvenate/services/waxing");
    await page.getByRole("link", { name: "Back to Services" }).click();
    await expect(page.getByRole("heading", { name: "Waxing", exact: true })).toBeInViewport();
  });
});

test("each aftercare page leads with its warning signs, and prints on one sheet", async ({
  page,
}) => {
  for (const { slug, after, warningSigns } of services) {
    await page.goto(`/rejuvenate/aftercare/${slug}`);
    const signs = page.getByRole("main").locator("section").first();
    await expect(signs).toContainText(warningSigns?.emergency[0] ?? "Trouble breathing");
    await expect(signs).toContainText(clinic.phone);
    for (const step of after) await expect(page.getByText(step)).toBeVisible();
    const pdf = (await page.pdf({ format: "Letter" })).toString("latin1");
    expect(pdf.match(/\/MediaBox/g), slug).toHaveLength(1);
  }
});

test.describe("on an iPhone", () => {
  test.use({ userAgent: devices["iPhone 15"].userAgent, viewport: PHONE });

  test("staff can text an aftercare page to any number", async ({ page }) => {
    await page.goto("/rejuvenate/aftercare/toxin");
    const link = page.getByRole("link", { name: "Text This Page" });
    await expect(link).toHaveAttribute("href", /^sms:&body=/);
    expect(textBody(await link.getAttribute("href"))).toContain(
      `${clinic.siteUrl}/rejuvenate/aftercare/toxin`,
    );
  });
});
