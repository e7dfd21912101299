import { PASS_ON, TRY_AGAIN } from "./advice.ts";
import { STEPS } from "./release.ts";

/** What wrangler prints, and what it means to the owner. The first that matches is used. */
const CAUSES: [sign: RegExp, meaning: string][] = [
  [
    /\[code: (1000|6003|6111|7403|9103|9106|9109|10000)\]/,
    `Cloudflare refused the token. It may have expired, lack a permission or belong to another account. Make a new one, save it as the secret \`CLOUDFLARE_API_TOKEN\`, then ${TRY_AGAIN}.`,
  ],
  [
    /\[code: 7003\]|Invalid account ID/i,
    `Cloudflare does not know the account. Copy the account ID from its dashboard into the secret \`CLOUDFLARE_ACCOUNT_ID\`, then ${TRY_AGAIN}.`,
  ],
  [
    /Couldn't find a D1 DB/,
    `The site's database is not in the Cloudflare account. If you are setting up, create it under the name shown below, then ${TRY_AGAIN}. Otherwise ${PASS_ON}.`,
  ],
  [
    /register a workers\.dev subdomain|\[code: 10063\]/,
    `The Cloudflare account has no workers.dev address yet. Choose one under **Workers & Pages** in its dashboard, then ${TRY_AGAIN}.`,
  ],
  [
    /\[code: 10027\]/,
    `The site is too large for the Cloudflare account's plan. See that the plan is **Workers Paid**, then ${TRY_AGAIN}.`,
  ],
  [
    /fetch failed|fetch request failed|Unable to resolve|timed out|malformed response|\[code: (971|10013)\]/i,
    `Cloudflare could not be reached, or is having trouble. Wait a few minutes, then ${TRY_AGAIN}.`,
  ],
];

/** Why a step failed and what to do about it, in Markdown that quotes nothing. */
export function explainFailure(step: string, output: string): string {
  // The build never reaches Cloudflare, and its output may quote any words from the content.
  if (step === STEPS.build) {
    return `The site could not be built. If the lines below name a file that you changed, mend it or undo the change. Otherwise ${PASS_ON}.`;
  }
  return (
    CAUSES.find(([sign]) => sign.test(output))?.[1] ??
    `Something went wrong that is not a mistake in your text. To try again, ${TRY_AGAIN}. If it fails again, ${PASS_ON}.`
  );
}
