import { provideChromium } from "./chromium.ts";
import { bin, step } from "./run.ts";
import { TEST_PROJECT } from "./test-project.ts";

const CHROME_PATH = provideChromium();
// As `npm test` left it, built.
process.chdir(TEST_PROJECT);
await step(
  "Testing the editor against Gitea",
  [bin("@playwright/test", "playwright"), "test", "--config=tests/git/playwright.config.ts"],
  { CHROME_PATH },
);
