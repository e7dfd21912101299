import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PASS_ON, TRY_AGAIN } from "./advice.ts";
import type { WorkflowRun } from "./workflow-run.ts";

const RESULTS = ["production", "preview", "not set up", "failed"] as const;

/** What the publishing step leaves for the step that tells the owner. */
export interface Report {
  result: (typeof RESULTS)[number];
  markdown: string;
}

const fileOf = ({ tempFolder }: WorkflowRun): string => join(tempFolder, "publish-report.txt");

export function saveReport(run: WorkflowRun, { result, markdown }: Report): void {
  writeFileSync(fileOf(run), `${result}\n${markdown}`);
}

/** A run that left no report crashed, ran out of time, was cancelled or never got its packages. */
export function loadReport(run: WorkflowRun): Report {
  const text = existsSync(fileOf(run)) ? readFileSync(fileOf(run), "utf8") : "";
  const [first, ...rest] = text.split("\n");
  const result = RESULTS.find((each) => each === first);
  if (result) return { result, markdown: rest.join("\n") };
  return {
    result: "failed",
    markdown: [
      "**Your change is saved, but publishing stopped before it finished.** Take it that the site does not show the change.",
      `To try again, ${TRY_AGAIN}. If it stops again, ${PASS_ON}.`,
      `[The full log](${run.runUrl}).`,
    ].join("\n\n"),
  };
}
