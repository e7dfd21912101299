/** What the editor's page is told of the repository that it edits. */
export interface Connection {
  host: "github" | "gitea";
  hostUrl: string;
  repository: string;
  /** Whether the Worker can sign editors in. */
  hasSignIn: boolean;
  /** The editor is on a folder of this machine, and signs in with the key in its link. */
  isLocal?: boolean;
}

/** Publishing follows this branch. */
export const BRANCH = "main";

export function apiRootOf({ host, hostUrl }: Pick<Connection, "host" | "hostUrl">): string {
  if (hostUrl === "https://github.com") return "https://api.github.com";
  return `${hostUrl}/api/${host === "github" ? "v3" : "v1"}`;
}
