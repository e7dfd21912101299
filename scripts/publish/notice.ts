import { setTimeout as sleep } from "node:timers/promises";
import type { Target } from "./release.ts";
import type { WorkflowRun } from "./workflow-run.ts";

const TITLE = "Your latest change is not on the site";
/** How a run knows the notice, whatever its title has become. */
const MARKER = "<!-- publishing notice -->";
const AUTHOR = "github-actions[bot]";
const ATTEMPTS = 3;

/**
 * Keeps one issue open while publishing fails. GitHub notifies people of a new issue or comment
 * but not of an edit, so a later failure is both a comment and the issue's new text.
 */
export async function raiseNotice(run: WorkflowRun, report: string): Promise<void> {
  const mentions = [...new Set([run.actor, run.owner])].map((login) => `@${login}`).join(" ");
  const comment = `${report}\n\nFor ${mentions}. This closes by itself once a change is published.`;
  const body = `${MARKER}\n\n${comment}`;
  const [number] = await findNotices(run);
  if (number === undefined) {
    await call(run, "POST", "", { title: TITLE, body });
  } else {
    await call(run, "POST", `/${number}/comments`, { body: comment });
    await call(run, "PATCH", `/${number}`, { body });
  }
}

export async function closeNotice(run: WorkflowRun, target: Target): Promise<void> {
  const what = target === "preview" ? "The preview" : "The site";
  const body = `${what} is [published](${run.runUrl}) again, with every change saved up to then.`;
  for (const number of await findNotices(run)) {
    await call(run, "POST", `/${number}/comments`, { body });
    await call(run, "PATCH", `/${number}`, { state: "closed", state_reason: "completed" });
  }
}

async function findNotices(run: WorkflowRun): Promise<number[]> {
  const query = new URLSearchParams({ state: "open", creator: AUTHOR, per_page: "100" });
  const issues = await call(run, "GET", `?${query.toString()}`);
  return Array.isArray(issues) ? issues.filter(isNotice).map(({ number }) => number) : [];
}

function isNotice(issue: unknown): issue is { number: number } {
  if (typeof issue !== "object" || issue === null) return false;
  return "number" in issue && "body" in issue && String(issue.body).startsWith(MARKER);
}

/** A repeat may double a notice or a comment, which is better than losing one. */
async function call(
  run: WorkflowRun,
  method: string,
  path: string,
  body?: object,
): Promise<unknown> {
  for (let attempt = 1; ; attempt++) {
    const response = await fetch(run.issuesApi + path, {
      method,
      headers: {
        Accept: "application/vnd.github+json",
        Authorization: `Bearer ${run.token}`,
        "Content-Type": "application/json",
      },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(15_000),
    }).catch(() => undefined);
    if (response?.ok) return response.json();
    if (attempt === ATTEMPTS || (response && response.status < 500)) {
      throw new Error(response ? `GitHub answered ${response.status}.` : "GitHub did not answer.");
    }
    await sleep(attempt * 1000);
  }
}
