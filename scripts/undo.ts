// The Undo workflow's step. It may write to the repository, so it installs and uses no package.
import { appendFileSync } from "node:fs";
import { quote } from "./publish/markdown.ts";
import { undoChange } from "./publish/undo-change.ts";
import { readWorkflowRun } from "./publish/workflow-run.ts";

const { actor, summaryFile } = readWorkflowRun(process.env);
const result = undoChange(process.env.CHANGE?.trim() ?? "", actor);

if ("refusal" in result) {
  appendFileSync(summaryFile, `**Nothing was undone.** ${result.refusal}\n`);
  console.log(`::error::Nothing was undone. ${result.refusal}`);
  process.exitCode = 1;
} else {
  appendFileSync(
    summaryFile,
    `**Undone:** ${quote(result.subject)}. To put it back, run this again with the code ${result.undoCode}.\n`,
  );
}
