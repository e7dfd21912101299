import type { ExecutionContext, ScheduledController } from "@cloudflare/workers-types";
import { createRequestHandler } from "@react-router/cloudflare";
import { RouterContextProvider } from "react-router";
import * as build from "virtual:react-router/server-build";
import { clinic, hasSamples } from "#app/catalog/clinic.ts";
import { apiPaths, paths } from "#app/catalog/paths.ts";
import { tendLeads } from "#app/features/leads/delivery.server.ts";
import { LONG_QUERY } from "#app/features/search/query.ts";
import { enforceCachePolicy } from "#app/http/cache.ts";
import { guardMethod, READ } from "#app/http/method-guard.ts";
import { guardOrigin } from "#app/http/origin-guard.ts";
import { addSecurityHeaders } from "#app/http/security-headers.ts";
import { guardUrl } from "#app/http/url-guard.ts";
import { type Env, workerContext } from "#app/http/worker-context.ts";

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

const route = createRequestHandler<Env>({
  build,
  mode: import.meta.env.MODE,
  getLoadContext: ({ context: { cloudflare } }) => {
    const context = new RouterContextProvider();
    context.set(workerContext, { env: cloudflare.env, waitUntil: cloudflare.ctx.waitUntil });
    return context;
  },
});

export default {
  async fetch(request: Request, env: Env, ctx: ExecutionContext): Promise<Response> {
    const answer =
      guardUrl(request, TOO_LONG) ??
      guardMethod(request, METHODS) ??
      guardOrigin(request, `Please use our own site, or call ${clinic.phone}.`) ??
      (await route({
        request,
        env,
        waitUntil: (work: Promise<unknown>) => ctx.waitUntil(work),
        passThroughOnException: () => ctx.passThroughOnException(),
      }));

    const response = new Response(answer.body, answer);
    enforceCachePolicy(request.method, response.status, response.headers);
    addSecurityHeaders(response.headers);
    if (hasSamples || env.IS_PREVIEW) response.headers.set("X-Robots-Tag", "noindex");
    return response;
  },

  scheduled({ scheduledTime }: ScheduledController, env: Env): Promise<void> {
    return tendLeads(env, scheduledTime);
  },
};
