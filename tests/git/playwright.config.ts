import { defineConfig } from "@playwright/test";
import config from "../playwright.config.ts";

// The editor's slow tests, which need Gitea on the PATH. `.ci/run` runs them, and `npm test` does not.
export default defineConfig(config, {
  testDir: ".",
  outputDir: "../../test-results",
  timeout: 600_000,
  use: { viewport: { width: 390, height: 844 }, actionTimeout: 30_000 },
});
