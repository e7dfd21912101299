import type { Page } from "@playwright/test";
import { expect, expectAccessible, open, PHONE, test } from "../support/browser.ts";

const CONTACT = "/rejuvenate/contact";
const field = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

async function fillContact(page: Page, name: string, phone: string) {
  await field(page, "Name").fill(name);
  await field(page, "Email").fill(`${name}@example.org`);
  await field(page, "Phone").fill(phone);
}

test.use({ viewport: PHONE });

test.describe("with JavaScript off", () => {
  test.use({ javaScriptEnabled: false });

  test("a message about a treatment survives a mistake, and a reload makes no second lead", async ({
    page,
    servers,
    expectConsole,
  }) => {
    expectConsole(/status of 400/);
    await page.goto(`${CONTACT}?service=fillers#ask`);
    await expect(page.getByText("This form is not for emergencies")).toBeVisible();
    await fillContact(page, "Plain", "12345");
    await field(page, "Message").fill("Two lines,\nkept.");
    await button(page, "Send Message").click();

    await expect(field(page, "Phone")).toBeFocused();
    await expect(field(page, "Phone")).toHaveAccessibleDescription(/7 digits/);
    await expect(page.getByText("7 digits")).toBeInViewport();
    await expect(field(page, "Message")).toHaveValue("Two lines,\nkept.");
    await field(page, "Phone").fill("925 555 0111");
    await button(page, "Send Message").click();
    await expect(page.getByText("We have your request")).toBeInViewport();

    await page.reload();
    await expect(page.getByText("We have your request")).toBeVisible();
    expect(
      await servers.site.sql("SELECT kind, service, message FROM leads WHERE name = 'Plain'"),
    ).toEqual([{ kind: "message", service: "fillers", message: "Two lines,\nkept." }]);
    await page.getByRole("link", { name: "Send another message" }).click();
    await expect(field(page, "Name")).toHaveValue("");
  });

  test("a treatment that is coming soon makes it a waitlist request", async ({ page }) => {
    await page.goto(`${CONTACT}#ask`);
    await page.getByRole("combobox", { name: "Treatment" }).selectOption("peptides");
    await expect(field(page, "Message (optional)")).toBeVisible();
    await fillContact(page, "Waiting", "925 555 0112");
    await button(page, "Join the Waitlist").click();
    await expect(page.getByText("We have your waitlist request")).toBeInViewport();
  });
});

test("a question from search fills the form, and is a question once sent", async ({
  page,
  servers,
  expectConsole,
}) => {
  expectConsole(/status of 400/);
  await open(page, "/rejuvenate/faq?query=Does+it+hurt%3F");
  await button(page, "Send this question to the clinic").click();
  await expect(page.getByText("has not been sent yet")).toBeInViewport();
  await expect(field(page, "Message")).toHaveValue("Does it hurt?");

  await button(page, "Send Message").click();
  await expect(field(page, "Name")).toBeFocused();
  await expectAccessible(page);
  await fillContact(page, "Asking", "925 555 011");
  await button(page, "Send Message").click();
  await field(page, "Your number").fill("925 555 0113");
  await expectAccessible(page);
  await button(page, "Use This Number").click();
  await expect(page.getByText("We will answer you at 925 555 0113")).toBeInViewport();
  expect(
    await servers.site.sql("SELECT kind, message FROM leads WHERE phone = '925 555 0113'"),
  ).toEqual([{ kind: "question", message: "Does it hurt?" }]);

  await page.waitForLoadState();
  expect((await page.reload())?.request().method()).toBe("GET");
});
