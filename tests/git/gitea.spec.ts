import { execFileSync } from "node:child_process";
import { type Browser, expect, test } from "@playwright/test";
import sharp from "sharp";
import { addFaq, field, openJob, save, saveInVain, uploadPhoto } from "../support/editor.ts";
import { startGitea } from "../support/gitea.ts";
import { copyProject, WHOLE_PROJECT } from "../support/project-copy.ts";
import { type Site, startSite } from "../support/site.ts";
import { HEADINGS, workbook } from "../support/workbook.ts";

test.describe.configure({ mode: "default" });

let gitea: Awaited<ReturnType<typeof startGitea>>;
let project: ReturnType<typeof copyProject>;
let site: Site;

const git = (...args: string[]) =>
  execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@clinic.test", ...args], {
    cwd: project.root,
    encoding: "utf8",
    stdio: "pipe",
  });

test.beforeAll(async () => {
  gitea = await startGitea();
  project = copyProject(WHOLE_PROJECT);
  project.write(
    "content/promo.yaml",
    "show: true\ntitle: Old\nitems: [{ name: A facial, price: 10 }]\n",
  );
  git("init", "--initial-branch=main");
  git("add", "content");
  git("commit", "--message=Begin");
  git("push", gitea.remote, "main");
  site = await startSite({
    EDITOR_HOST: "gitea",
    EDITOR_HOST_URL: gitea.url,
    EDITOR_REPOSITORY: gitea.repository,
  });
});
test.afterAll(async () => {
  await Promise.all([site.close(), gitea.close()]);
  project.remove();
});

async function signIn(browser: Browser) {
  const page = await browser.newPage();
  await page.goto(`${site.origin}/edit/`);
  await page.getByRole("button", { name: /Token/ }).click();
  await page.getByRole("textbox").fill(gitea.token);
  await page.getByRole("button", { name: "Sign In", exact: true }).click();
  return page;
}

test("a promo, an FAQ, a photo and a workbook are each a commit, and reach the site", async ({
  browser,
}) => {
  const page = await signIn(browser);
  await openJob(page, "Promo");
  await field(page, "Title").fill("Spring # 1");
  await save(page);

  const photo = sharp({ create: { width: 1600, height: 1200, channels: 3, background: "tan" } });
  await uploadPhoto(page, {
    name: "portrait.avif",
    mimeType: "image/avif",
    buffer: await photo.avif({ effort: 0 }).toBuffer(),
  });
  await save(page);

  await openJob(page, "Product prices");
  await page.getByLabel("Spreadsheet").setInputFiles({
    name: "list.xlsx",
    mimeType: "application/octet-stream",
    buffer: workbook({ Prices: [HEADINGS, ["Dew Drops", "Dry Skin & Hydration - Mists", 31]] }),
  });
  await page.getByRole("button", { name: "Use these changes" }).click();
  await save(page);

  await addFaq(page, "Is there chamomile tea?", "Yes. Call {{clinic.phone}}.");
  await save(page);

  git("pull", gitea.remote, "main");
  expect(git("log", "--format=%an").trim().split("\n")).toEqual([
    ...Array(4).fill("The Owner"),
    "Test",
  ]);
  const build = project.run("scripts/build.ts");
  expect(build.status, build.output).toBe(0);
  const published = await startSite({}, { root: project.root });
  try {
    await page.goto(published.origin);
    await expect(page.getByRole("complementary", { name: "Spring # 1" })).toBeVisible();
    expect(await published.text("/rejuvenate/team")).toMatch(/\/media\/portrait-\w+-\d+\.webp/);
    expect(await published.text("/api/products.csv")).toMatch(/"Dew Drops",.*"\$31"/);
    expect(await published.text("/rejuvenate/faq?query=chamomile+tea")).toMatch(
      /Yes\. Call \(\d{3}\)/,
    );
  } finally {
    await published.close();
  }
});

test("of two editors in one file, the second is stopped, and keeps what she typed", async ({
  browser,
}) => {
  const [first, second] = [await signIn(browser), await signIn(browser)];
  for (const page of [first, second]) await openJob(page, "Policies");
  await field(first, "Payment").fill("Cash only.");
  await field(second, "Deposits").fill("None is needed.");
  await save(first);

  const warning = await saveInVain(second);
  await expect(warning).toContainText(/changed/i);
  await warning.getByRole("button", { name: "Cancel" }).click();
  await expect(field(second, "Deposits")).toHaveValue("None is needed.");
  git("pull", gitea.remote, "main");
  expect(project.read("content/policies.yaml")).toContain("Cash only.");
  expect(project.read("content/policies.yaml")).not.toContain("None is needed.");
});
