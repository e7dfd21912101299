/** What GitHub tells a step about its run. */
export interface WorkflowRun {
  repositoryUrl: string;
  runUrl: string;
  issuesApi: string;
  /** Only the step that writes issues is given one. */
  token: string | undefined;
  /** The login of whoever saved the change or started the run. */
  actor: string;
  owner: string;
  summaryFile: string;
  /** Outside the repository, and emptied for each run. */
  tempFolder: string;
}

export function readWorkflowRun(env: NodeJS.ProcessEnv): WorkflowRun {
  function read(name: string): string {
    const value = env[name];
    if (value) return value;
    console.error(`${name} is not set. This script is for a GitHub workflow, not a terminal.`);
    return process.exit(1);
  }
  const repository = read("GITHUB_REPOSITORY");
  const repositoryUrl = `${read("GITHUB_SERVER_URL")}/${repository}`;
  return {
    repositoryUrl,
    runUrl: `${repositoryUrl}/actions/runs/${read("GITHUB_RUN_ID")}`,
    issuesApi: `${read("GITHUB_API_URL")}/repos/${repository}/issues`,
    token: env.GITHUB_TOKEN,
    actor: read("GITHUB_ACTOR"),
    owner: read("GITHUB_REPOSITORY_OWNER"),
    summaryFile: read("GITHUB_STEP_SUMMARY"),
    tempFolder: read("RUNNER_TEMP"),
  };
}
