import { receiveBeacon } from "#app/features/insights/counting/receive.server.ts";
import { workerContext } from "#app/http/worker-context.ts";
import type { Route } from "./+types/api.count";

export function action({ request, context }: Route.ActionArgs): Promise<Response> {
  return receiveBeacon(request, context.get(workerContext));
}
