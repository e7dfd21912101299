import { inspect } from "node:util";
import { bin } from "../run.ts";
import { type Blockers, checkContent, type Finding } from "./check-content.ts";
import { recordingRunner, StepError } from "./recording-runner.ts";
import { release, type Target } from "./release.ts";
import { CREDENTIAL_NAMES, type Secrets } from "./secrets.ts";

export type Outcome =
  | { kind: "not set up" }
  | { kind: "missing secrets"; names: string[] }
  | { kind: "mistakes"; mistakes: Finding[] }
  | { kind: "blocked"; blockers: Blockers }
  | { kind: "step failed"; step: string; output: string }
  | { kind: "published"; target: Target; url?: string; blockers: Blockers; notes: Finding[] };

/** Cloudflare's two codes for a Worker that does not exist. */
const NO_SUCH_WORKER = /\[code: (10007|10090)\]/;

const PREVIEW_URL = /https:\/\/[a-z\d.-]+\.workers\.dev\b/;

/** Deploys whatever may be deployed, and says what came of it. It never throws. */
export async function publishSite(secrets: Secrets): Promise<Outcome> {
  const { credentials, settings } = secrets;
  // With any secret at all, someone meant this repository to publish, and must hear that it cannot.
  if (Object.keys({ ...credentials, ...settings }).length === 0) return { kind: "not set up" };
  const names = CREDENTIAL_NAMES.filter((name) => !credentials[name]);
  if (names.length > 0) return { kind: "missing secrets", names };

  try {
    return await checkAndRelease(secrets);
  } catch (error) {
    return error instanceof StepError
      ? { kind: "step failed", step: error.step, output: error.output }
      : { kind: "step failed", step: "Preparing to publish", output: inspect(error) };
  }
}

async function checkAndRelease({ credentials, settings, redact }: Secrets): Promise<Outcome> {
  const run = recordingRunner((line) => console.log(redact(line)));
  console.log("\n▸ Checking the content");
  const content = await checkContent(settings);
  if ("mistakes" in content) return { kind: "mistakes", mistakes: content.mistakes };

  const { siteUrl, blockers, notes } = content;
  if (blockers.length === 0) {
    await release({ target: "production", settings, credentials }, run);
    return { kind: "published", target: "production", url: siteUrl, blockers, notes };
  }
  if (await hasLaunched(credentials)) return { kind: "blocked", blockers };

  // The preview cannot use production's form or key. It has the editor, in which a launch is prepared.
  const forEditor = Object.entries(settings).filter(([name]) => name.startsWith("EDITOR_"));
  const output = await release(
    { target: "preview", settings: Object.fromEntries(forEditor), credentials },
    run,
  );
  const url = PREVIEW_URL.exec(output)?.[0];
  return { kind: "published", target: "preview", url, blockers, notes };
}

/**
 * Cloudflare is asked, since no commit can change its answer and it knows of a deploy from a
 * terminal too. Any answer but a plain "no such Worker" is a yes, or an error.
 */
async function hasLaunched(credentials: NodeJS.ProcessEnv): Promise<boolean> {
  // The list names who made each deployment, so it stays out of the log.
  const run = recordingRunner(() => {});
  const list = [bin("wrangler"), "deployments", "list", "--json", "--config", "wrangler.toml"];
  try {
    await run("Asking Cloudflare whether the site has launched", list, credentials);
    return true;
  } catch (error) {
    if (error instanceof StepError && NO_SUCH_WORKER.test(error.output)) return false;
    throw error;
  }
}
