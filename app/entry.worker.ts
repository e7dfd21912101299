import type { ExecutionContext, ScheduledController } from "@cloudflare/workers-types";
import { createRequestHandler } from "@react-router/cloudflare";
import { RouterContextProvider } from "react-router";
import * as build from "virtual:react-router/server-build";
import { clinic, hasSamples } from "#app/catalog/clinic.ts";
import { apiPaths, deskPaths, paths } from "#app/catalog/paths.ts";
import { isPurgeDue, PURGE_INDEX } from "#app/features/desk/store/purge-index.ts";
import { serveEditor } from "#app/features/editor/serve.server.ts";
import { tendLeads } from "#app/features/leads/delivery.server.ts";
import { LONG_QUERY } from "#app/features/search/query.ts";
import { apiError } from "#app/http/api-error.ts";
import { enforceCachePolicy } from "#app/http/cache.ts";
import { guardMethod, READ } from "#app/http/method-guard.ts";
import { guardOrigin } from "#app/http/origin-guard.ts";
import { addSecurityHeaders } from "#app/http/security-headers.ts";
import { guardUrl } from "#app/http/url-guard.ts";
import { type Env, type WorkerContext, workerContext } from "#app/http/worker-context.ts";

const METHODS = new Map<string, string[]>([
  [paths.finder, [...READ, "POST"]],
  [paths.checker, [...READ, "POST"]],
  [paths.contact, [...READ, "POST"]],
  [apiPaths.count, ["POST"]],
  [apiPaths.search, [...READ, "POST"]],
  [apiPaths.analyze, ["POST"]],
]);

const TOO_LONG = new Map<string, string>([
  [paths.faq, LONG_QUERY],
  [apiPaths.search, LONG_QUERY],
]);

/** The desk's home, and all that is under it or ends it with ".data". */
const DESK = new RegExp(`^${deskPaths.home}([/.]|$)`);

function loadContext(worker: WorkerContext): RouterContextProvider {
  const context = new RouterContextProvider();
  context.set(workerContext, worker);
  return context;
}

const route = createRequestHandler<Env>({
  build,
  mode: import.meta.env.MODE,
  getLoadContext: ({ context: { cloudflare } }) =>
    loadContext({ env: cloudflare.env, waitUntil: cloudflare.ctx.waitUntil }),
});

async function answerPublic(request: Request, env: Env, ctx: ExecutionContext): Promise<Response> {
  return (
    guardMethod(request, METHODS) ??
    guardOrigin(request, `Please use our own site, or call ${clinic.phone}.`) ??
    route({
      request,
      env,
      waitUntil: (work: Promise<unknown>) => ctx.waitUntil(work),
      passThroughOnException: () => ctx.passThroughOnException(),
    })
  );
}

async function answerDesk(request: Request, env: Env, ctx: ExecutionContext): Promise<Response> {
  const { serveDesk } = await import("./entry.desk.tsx");
  const context = loadContext({ env, waitUntil: (work) => ctx.waitUntil(work) });
  const answer = await serveDesk(request, context);
  if (answer) return answer;
  // The public routes hold no desk, so a reader gets their usual 404 page.
  return READ.includes(request.method)
    ? answerPublic(request, env, ctx)
    : apiError(404, "There is nothing at this address.");
}

export default {
  async fetch(request: Request, env: Env, ctx: ExecutionContext): Promise<Response> {
    const { pathname } = new URL(request.url);
    const isDesk = DESK.test(pathname);
    const forEditor = pathname.startsWith("/edit") ? await serveEditor(request, env) : undefined;
    const answer =
      forEditor ??
      guardUrl(request, TOO_LONG) ??
      (await (isDesk ? answerDesk : answerPublic)(request, env, ctx));

    const response = new Response(answer.body, answer);
    enforceCachePolicy(request.method, response.status, response.headers);
    addSecurityHeaders(response.headers);
    if (hasSamples || env.IS_PREVIEW || isDesk || forEditor)
      response.headers.set("X-Robots-Tag", "noindex");
    return response;
  },

  async scheduled({ scheduledTime }: ScheduledController, env: Env): Promise<void> {
    await tendLeads(env, scheduledTime);
    if (isPurgeDue(scheduledTime)) await env.DB.prepare(PURGE_INDEX).run();
  },
};
