import { data, type RouteObject } from "react-router";
import { deskPaths } from "#app/catalog/paths.ts";
import { DeskError } from "#app/features/desk/frame/desk-error.tsx";
import * as insights from "./routes/desk.insights.tsx";
import Desk from "./routes/desk.tsx";

/**
 * These are React Router's data routes, which have no generated types: a loader takes
 * `LoaderFunctionArgs`, and its page reads `useLoaderData<typeof loader>()`. They never hydrate, so
 * they use links and plain forms. A module with no page answers with its loader's own response.
 */
type RouteModule = Pick<RouteObject, "loader" | "action"> & { default?: RouteObject["Component"] };

function route(path: string, { default: Component, loader, action }: RouteModule): RouteObject {
  return { path, Component, loader, action, ErrorBoundary: DeskError };
}

function notFound(): never {
  throw data(null, { status: 404 });
}

export const deskRoutes: RouteObject[] = [
  {
    Component: Desk,
    children: [route(deskPaths.insights, insights), route("*", { loader: notFound })],
  },
];
