import { SETTINGS_FILE } from "./launch/blockers.ts";
import { readDeploySettings } from "./launch/deploy-settings.ts";
import { release } from "./publish/release.ts";
import { step } from "./run.ts";

const [name, ...flags] = process.argv.slice(2);
if (flags.some((flag) => flag !== "--dry-run")) {
  console.error("The only option is --dry-run, which does everything but reach Cloudflare.");
  process.exit(1);
}
const target = name === "preview" ? "preview" : "production";
// Without "--" before it, npm keeps the flag for itself and passes it on as a variable.
const isDryRun = flags.length > 0 || process.env.npm_config_dry_run === "true";

if (target === "production")
  await step("Checking that the site is ready to launch", ["scripts/launch-check.ts"]);

// The preview takes nothing from the shell, so that it cannot pick up production's form or key.
const settings =
  target === "preview"
    ? readDeploySettings("preview.env", {})
    : readDeploySettings(SETTINGS_FILE, process.env);

await release({ target, settings, isDryRun }, step);
