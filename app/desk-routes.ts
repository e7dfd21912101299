import { data, type RouteObject } from "react-router";
import { deskBurstPath, deskLeadPath, deskPaths } from "#app/catalog/paths.ts";
import { DeskError } from "#app/features/desk/frame/desk-error.tsx";
import * as erase from "./routes/desk.erase.tsx";
import * as held from "./routes/desk.held.tsx";
import * as insights from "./routes/desk.insights.tsx";
import * as lead from "./routes/desk.lead.tsx";
import * as leadsCsv from "./routes/desk.leads-csv.ts";
import * as leads from "./routes/desk.leads.tsx";
import * as status from "./routes/desk.status.tsx";
import Desk from "./routes/desk.tsx";

/**
 * These are React Router's data routes, which have no generated types: a loader takes
 * `LoaderFunctionArgs`, and its page reads `useLoaderData<typeof loader>()`. They never hydrate, so
 * they use links and plain forms. A module with no page answers with its loader's own response.
 */
type RouteModule = Pick<RouteObject, "loader" | "action" | "ErrorBoundary"> & {
  default?: RouteObject["Component"];
};

function route(path: string, module: RouteModule): RouteObject {
  const { default: Component, loader, action, ErrorBoundary = DeskError } = module;
  return { path, Component, loader, action, ErrorBoundary };
}

function notFound(): never {
  throw data(null, { status: 404 });
}

export const deskRoutes: RouteObject[] = [
  {
    Component: Desk,
    children: [
      route(deskPaths.home, leads),
      route(deskPaths.leads, leads),
      route(deskPaths.leadsCsv, leadsCsv),
      route(deskLeadPath(":id"), lead),
      route(deskBurstPath(":id"), held),
      route(deskPaths.erase, erase),
      route(deskPaths.insights, insights),
      route(deskPaths.status, status),
      route("*", { loader: notFound, default: DeskError }),
    ],
  },
];
