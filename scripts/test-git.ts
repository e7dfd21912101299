import { provideChromium } from "./chromium.ts";
import { bin, step } from "./run.ts";

await step(
  "Testing the editor against Gitea",
  [bin("@playwright/test", "playwright"), "test", "--config=tests/git/playwright.config.ts"],
  { CHROME_PATH: provideChromium() },
);
