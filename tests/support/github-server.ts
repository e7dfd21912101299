import { startLocalServer } from "./local-server.ts";

export const GITHUB_TOKEN = "github-token-of-this-run";
const BOT = "github-actions[bot]";

interface Issue {
  number: number;
  creator: string;
  state: string;
  title: string;
  body: string | null;
  comments: string[];
}

/** Stands in for the issues of the repository clinic/site. */
export async function startGitHubServer() {
  const github = {
    issues: [] as Issue[],
    /** Statuses to answer the next requests with. */
    faults: [] as number[],
  };

  const server = await startLocalServer((text, response, { method, url = "", headers }) => {
    const answer = (status: number, body: unknown = {}) =>
      response.writeHead(status).end(JSON.stringify(body));
    const { pathname, searchParams: query } = new URL(url, "http://127.0.0.1");
    const [path, number, comments] =
      /^\/repos\/clinic\/site\/issues(?:\/(\d+)(\/comments)?)?$/.exec(pathname) ?? [];
    const sent = JSON.parse(text || "{}");
    const issue = github.issues.find((each) => each.number === Number(number));

    const fault = github.faults.shift();
    if (fault) return answer(fault);
    if (headers.authorization !== `Bearer ${GITHUB_TOKEN}`) return answer(401);
    if (!path || (number && !issue)) return answer(404);
    if (sent.body?.length > 65_536) return answer(422);

    if (method === "GET") {
      const isWanted = (each: Issue) =>
        each.state === query.get("state") &&
        each.creator === (query.get("creator") ?? each.creator);
      return answer(200, github.issues.filter(isWanted));
    }
    if (!issue) {
      const next = github.issues.length + 1;
      github.issues.push({ number: next, creator: BOT, state: "open", comments: [], ...sent });
    } else if (comments) issue.comments.push(sent.body);
    else Object.assign(issue, sent);
    return answer(method === "POST" ? 201 : 200);
  });
  return Object.assign(github, server);
}
