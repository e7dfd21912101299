// The desk is an app of its own, which the Worker loads on the first request for it. So public pages
// carry none of its script or start-up time, and no desk route can be reached without signing in.
import {
  createStaticHandler,
  createStaticRouter,
  isRouteErrorResponse,
  type RouterContextProvider,
  StaticRouterProvider,
} from "react-router";
import { signIn } from "#app/features/desk/access/sign-in.server.ts";
import { staffContext } from "#app/features/desk/access/staff-context.ts";
import { renderDeskPage } from "#app/features/desk/frame/render.server.tsx";
import { guardMethod, READ } from "#app/http/method-guard.ts";
import { guardOrigin } from "#app/http/origin-guard.ts";
import { readSettings } from "#app/http/settings.server.ts";
import { workerContext } from "#app/http/worker-context.ts";
import { deskRoutes } from "./desk-routes.ts";

const handler = createStaticHandler(deskRoutes);

async function route(request: Request, requestContext: RouterContextProvider): Promise<Response> {
  const { pathname } = new URL(request.url);
  const matched = handler.match(pathname)?.at(-1)?.route;
  const refusal =
    guardOrigin(request, "Nothing was changed.") ??
    guardMethod(request, new Map(matched?.action ? [[pathname, [...READ, "POST"]]] : []));
  if (refusal) return refusal;

  if (matched?.loader && !matched.element && !matched.Component) {
    const file: unknown = await handler.queryRoute(request, { requestContext });
    if (file instanceof Response) return file;
  }
  const result = await handler.query(request, { requestContext });
  if (result instanceof Response) return result;
  for (const error of Object.values<unknown>(result.errors ?? {})) {
    if (!isRouteErrorResponse(error)) console.error(error);
  }
  const router = createStaticRouter(handler.dataRoutes, result);
  return renderDeskPage(
    <StaticRouterProvider router={router} context={result} hydrate={false} />,
    result.statusCode,
    readSettings(requestContext.get(workerContext).env).access?.teamUrl,
  );
}

/** Answers a request for any path under /desk, or gives undefined if the desk is not set up. */
export async function serveDesk(
  request: Request,
  context: RouterContextProvider,
): Promise<Response | undefined> {
  const visitor = await signIn(request, context.get(workerContext).env);
  if (visitor.outcome === "no desk") return undefined;
  if (visitor.outcome === "refused")
    return new Response(visitor.reason, { status: visitor.status });

  // A page fetched on a guess would mark its lead as seen. Refused, it is fetched again when opened.
  if (request.headers.has("Sec-Purpose"))
    return new Response("The desk is not prefetched.", { status: 503 });

  context.set(staffContext, visitor.name);
  const response = await route(request, context).catch((error: unknown) => {
    console.error(error);
    return new Response("The desk could not answer. Try again in a moment.", { status: 500 });
  });
  if (visitor.cookie) response.headers.append("Set-Cookie", visitor.cookie);
  return response;
}
