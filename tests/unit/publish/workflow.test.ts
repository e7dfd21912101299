import { renameSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { SETTING_NAMES } from "#app/http/settings.server.ts";
import { startGitHubServer } from "../../support/github-server.ts";
import type { Cloudflare } from "../../support/stand-in-wrangler.ts";
import { copyForPublishing, readWorkflow, type Step } from "../../support/workflow.ts";

const CREDENTIALS = {
  CLOUDFLARE_API_TOKEN: "token-0123456789",
  CLOUDFLARE_ACCOUNT_ID: "0a1b2c3d4e",
};
const SETTINGS = { LEAD_FORM_URL: "https://forms.test/private-form" };
const SECRETS = { ...CREDENTIALS, ...SETTINGS };
const RELEASE = ["build", "d1 migrations apply", "d1 execute", "deploy"];

const github = await startGitHubServer();
const project = copyForPublishing();
const REAL_CHECK = project.read("scripts/publish/check-content.ts");

/** Reading the content takes seconds, so most runs are told what the checks found. */
function setBlockers(...blockers: string[]) {
  const findings = blockers.map((what) => ({ where: "content/sign-off.yaml", what }));
  const found = {
    siteUrl: "https://clinic.test",
    blockers: findings.length > 0 ? [["Reviews", findings]] : [],
    notes: [],
  };
  project.write(
    "scripts/publish/check-content.ts",
    `export const checkContent = async () => (${JSON.stringify(found)});`,
  );
}

function publish(cloudflare: Cloudflare, secrets: Record<string, string> = SECRETS) {
  project.setCloudflare(cloudflare);
  return project.runWorkflow(github.url, secrets);
}

/** The log's commands that GitHub would obey. */
const obeyed = (log: string) =>
  log.replace(/^::stop-commands::(.+)\n[^]*?^::\1::$/m, "").match(/^ *::.*|##\[.*/gm);

beforeEach(() => {
  Object.assign(github, { issues: [], faults: [] });
  setBlockers();
});
afterAll(() => {
  github.close();
  project.remove();
});

describe("with the real content check", () => {
  beforeEach(() => project.write("scripts/publish/check-content.ts", REAL_CHECK));

  test("before launch the preview is deployed, with the editor's settings alone, and the summary lists what is left", async () => {
    project.write("content/sign-off.yaml", "confirmed:\n");
    const run = await publish(
      {},
      { ...SECRETS, ACCESS_AUD: "audience-alone", EDITOR_REPOSITORY: "owner/pages" },
    );
    expect(run).toMatchObject({ hasFailed: false, commands: ["deployments list", ...RELEASE] });
    expect(run.log).toContain("Deployed preview");
    expect(project.calls().at(-1)?.secrets).toEqual({ EDITOR_REPOSITORY: "owner/pages" });
    expect(run.summary).toContain("preview is published** at <https://preview.clinic.workers.dev>");
    expect(run.summary).toMatch(/secrets\/actions\)\\\n.*ACCESS_TEAM_URL is needed/);
    expect(run.summary).toContain("Record who reviewed");
    expect(run.summary).not.toContain("production.env");
    expect(github.issues).toEqual([]);
  });

  test("a mistake reaches the owner with its file, line and mend, and as text", async () => {
    const faq = "- question: Is it?\n  answer: Yes.\n  category: General\n";
    project.write("content/faqs/typed.yaml", `${faq}  servise: toxin\n  "##[error] @all <b>": 1\n`);
    const run = await publish({ hasLaunched: true });
    expect(run).toMatchObject({ hasFailed: true, commands: [] });
    expect(github.issues).toMatchObject([{ state: "open" }]);
    const body = github.issues[0]?.body ?? "";
    expect(body).toContain("/clinic/site/blob/main/content/faqs/typed.yaml?plain=1#L4)");
    expect(body).toMatch(/Did you mean "service"/);
    expect(body).toContain("@all");
    expect(body.replace(/`.*`/g, "").match(/@\w+/g)).toEqual(["@maria", "@clinic"]);
    expect(run.log).toContain("##[error]");
    expect(obeyed(run.log)).toEqual([expect.stringMatching(/^::error::The site was not/)]);
  });
});

test("a ready site is built, migrated and deployed, and each step has only the secrets it needs", async () => {
  const run = await publish({}, { ...SECRETS, CLOUDFLARE_API_TOKEN: " token-0123456789\n" });
  expect(run).toMatchObject({ hasFailed: false, commands: RELEASE });
  expect(run.log).toContain("Deployed production");
  expect(run.summary).toContain("The site is published** at <https://clinic.test>");

  const [build, , , deploy] = project.calls();
  expect(Object.keys(build?.env ?? {}).join()).not.toMatch(/TOKEN|LEAD_/);
  expect(deploy).toMatchObject({ env: CREDENTIALS, secrets: SETTINGS });
  expect(Object.keys(deploy?.env ?? {}).join()).not.toMatch(/GITHUB_TOKEN|LEAD_/);
});

test("a live site that fails the launch check is left alone, and one issue says so until it is mended", async () => {
  const others = { state: "open", title: "An idea", comments: [] };
  github.issues.push(
    { ...others, number: 1, creator: "maria", body: "<!-- publishing notice --> copied" },
    { ...others, number: 2, creator: "github-actions[bot]", body: null },
  );
  setBlockers("Botox has changed.");
  const run = await publish({ hasLaunched: true });
  expect(run).toMatchObject({ hasFailed: true, commands: ["deployments list"] });
  expect(run.log).not.toContain("someone@clinic.test");
  expect(github.issues[2]?.body).toMatch(/not published[^]*Botox has changed/);

  setBlockers("Filler has changed.");
  await publish({ hasLaunched: true });
  expect(github.issues).toHaveLength(3);
  expect(github.issues[2]?.comments).toEqual([expect.stringContaining("Filler has changed")]);
  expect(github.issues[2]?.body).not.toContain("Botox");

  await publish({}, {});
  expect(github.issues[2]?.state).toBe("open");
  setBlockers();
  await publish({ hasLaunched: true });
  expect(github.issues.map(({ state }) => state)).toEqual(["open", "open", "closed"]);
});

test("if Cloudflare cannot say whether the site has launched, no preview hides the failure", async () => {
  setBlockers("Botox has changed.");
  const run = await publish({ errors: { "deployments list": "fetch failed" } });
  expect(run).toMatchObject({ hasFailed: true, commands: ["deployments list"] });
  expect(github.issues[0]?.body).toContain("Cloudflare could not be reached");
});

test("a refused token gets a plain sentence, and no secret is repeated", async () => {
  const error = `Authentication error [code: 10000]\n${Object.values(SECRETS).join(" ")}`;
  const run = await publish({ errors: { "d1 migrations apply": error } });
  expect(run).toMatchObject({ hasFailed: true, commands: RELEASE.slice(0, 2) });
  const body = github.issues[0]?.body ?? "";
  expect(body).toMatch(
    /stays as it was[^]*Cloudflare refused the token[^]*\n\*\*\* \*\*\* \*\*\*\n/,
  );
  for (const secret of Object.values(SECRETS)) {
    expect(run.log + run.summary + body).not.toContain(secret);
  }
});

test("a deploy that fails part way does not promise that the site is unchanged", async () => {
  await publish({ errors: { deploy: "The schedule could not be set." } });
  expect(github.issues[0]?.body).toMatch(/did not finish[^]*The schedule could not be set/);
  expect(github.issues[0]?.body).not.toContain("stays as it was");
});

test("a copy with no secrets says so and succeeds, but one with some of them fails", async () => {
  const run = await publish({}, {});
  expect(run).toMatchObject({ hasFailed: false, commands: [] });
  expect(obeyed(run.log)).toEqual([expect.stringMatching(/^::warning::Publishing is not set up/)]);
  expect(github.issues).toEqual([]);

  const half = await publish({}, { ...SECRETS, CLOUDFLARE_API_TOKEN: "" });
  expect(half).toMatchObject({ hasFailed: true, commands: [] });
  expect(github.issues[0]?.body).toContain("without `CLOUDFLARE_API_TOKEN`. Add");
});

test("the owner is told even when no package could be installed and GitHub stumbles", async ({
  onTestFinished,
}) => {
  const [modules, away] = [join(project.root, "node_modules"), join(project.root, "away")];
  renameSync(modules, away);
  onTestFinished(() => renameSync(away, modules));
  github.faults = [502];
  expect((await publish({})).hasFailed).toBe(true);
  expect(github.issues[0]?.body).toContain("publishing stopped before it finished");
});

test("with issues turned off, the summary still says why", async () => {
  github.faults = [410];
  const run = await publish({}, SETTINGS);
  expect(run.hasFailed).toBe(true);
  expect(run.summary).toContain("cannot sign in to Cloudflare");
  expect(run.log).toMatch(/::warning::.*GitHub answered 410/);
});

test.for([
  { cloudflare: {}, status: 0, last: "deploy", says: "Deployed preview" },
  { cloudflare: { declines: true }, status: 1, last: "d1 execute", says: "The database lacks 0" },
  {
    cloudflare: { errors: { "d1 execute": "fetch failed" } },
    status: 1,
    last: "d1 execute",
    says: "could not be read",
  },
])(
  "a deploy from a terminal needs every migration: $says",
  ({ cloudflare, status, last, says }) => {
    project.setCloudflare(cloudflare);
    expect(project.run("scripts/deploy.ts", "preview")).toMatchObject({
      status,
      output: expect.stringContaining(says),
    });
    expect(project.calls().at(-1)?.command).toBe(last);
  },
);

test("the workflow hands over every setting, and publishes only the newest commit, a run at a time", () => {
  const { concurrency, steps } = readWorkflow("publish.yml").jobs.publish;
  const main = steps.find(({ run }: Step) => run?.endsWith("scripts/publish.ts"));
  for (const name of SETTING_NAMES)
    expect(main.env).toHaveProperty(name, `\${{ secrets.${name} }}`);
  expect(concurrency).toEqual({ group: "publish", "cancel-in-progress": false });
  expect(steps[0].with.ref).toBe("main");
});

test("no workflow puts an expression into a shell command", () => {
  const commands = ["publish.yml", "undo.yml"]
    .flatMap((name) => Object.values<{ steps?: Step[] }>(readWorkflow(name).jobs))
    .flatMap(({ steps = [] }) => steps.flatMap(({ run }) => run ?? []));
  expect(commands).not.toEqual([]);
  expect(commands.join()).not.toContain("${{");
});
