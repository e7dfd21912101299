// The workflow's main step. It leaves a report for publish-notice.ts to deliver.
import { randomUUID } from "node:crypto";
import { describeOutcome } from "./publish/describe-outcome.ts";
import { publishSite } from "./publish/publish-site.ts";
import { saveReport } from "./publish/report.ts";
import { takeSecrets } from "./publish/secrets.ts";
import { readWorkflowRun } from "./publish/workflow-run.ts";

const run = readWorkflowRun(process.env);
const secrets = takeSecrets(process.env);

// The log quotes the content, and GitHub would obey a line of it that looked like a command.
const resume = randomUUID();
console.log(`::stop-commands::${resume}`);
const report = describeOutcome(await publishSite(secrets), run, secrets.redact);
console.log(`\n${report.markdown}\n::${resume}::`);

saveReport(run, report);
process.exitCode = report.result === "failed" ? 1 : 0;
