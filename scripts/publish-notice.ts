// The workflow's last word. It runs even when packages could not be installed, so neither this
// file nor anything that it imports may use one.
import { appendFileSync } from "node:fs";
import { closeNotice, raiseNotice } from "./publish/notice.ts";
import { loadReport, type Report } from "./publish/report.ts";
import { readWorkflowRun } from "./publish/workflow-run.ts";

const ANNOTATIONS: Record<Report["result"], string> = {
  production: "::notice::The site is published.",
  preview: "::notice::The preview is published. The site has not launched yet.",
  "not set up": "::warning::Publishing is not set up, so nothing was deployed. See docs/deploy.md.",
  failed: "::error::The site was not published. This run's summary says why.",
};

const run = readWorkflowRun(process.env);
const report = loadReport(run);
appendFileSync(run.summaryFile, `${report.markdown}\n`);
console.log(ANNOTATIONS[report.result]);

try {
  if (report.result === "failed") await raiseNotice(run, report.markdown);
  else if (report.result !== "not set up") await closeNotice(run, report.result);
} catch (error) {
  const reason = error instanceof Error ? error.message : "";
  console.log(
    `::warning::The repository's issue about publishing could not be updated. ${reason} See that Issues are turned on in its settings.`,
  );
}
