import type { ServerResponse } from "node:http";
import { startLocalServer } from "./local-server.ts";

type Answer = number | "hang";

/** Stands in for the clinic's form service. Set `answer` to choose how it treats the next posts. */
export async function startFormServer() {
  const held: (() => void)[] = [];
  const form = {
    answer: (): Answer => 200,
    /** Where a redirect leads. */
    location: "/closed",
    /** Every post, whatever it was answered. */
    posts: [] as Record<string, string>[],
    /** The posts that were answered with a 2xx. */
    accepted: [] as Record<string, string>[],
    /** Accepts the posts that are hanging. */
    release: () => held.splice(0).forEach((accept) => accept()),
    reset() {
      form.release();
      Object.assign(form, { answer: () => 200, location: "/closed", posts: [], accepted: [] });
    },
  };

  function reply(response: ServerResponse, status: number, fields: Record<string, string>) {
    if (status < 300 && !response.destroyed) form.accepted.push(fields);
    response.writeHead(status, { Location: form.location }).end();
  }

  const server = await startLocalServer((body, response, request) => {
    // Where a closed form redirects to.
    if (request.url === "/closed") return response.end("This form is closed.");
    if (!request.headers["content-type"]?.startsWith("application/x-www-form-urlencoded")) {
      return response.writeHead(415).end();
    }
    const fields = Object.fromEntries(new URLSearchParams(body));
    form.posts.push(fields);
    const answer = form.answer();
    return answer === "hang"
      ? held.push(() => reply(response, 200, fields))
      : reply(response, answer, fields);
  });
  return Object.assign(form, server);
}
