import type { RateLimit } from "@cloudflare/workers-types";
import { clinicDay } from "#app/catalog/clinic-time.ts";
import { apiError } from "#app/http/api-error.ts";
import { readText } from "#app/http/body.ts";
import { isWithinLimit } from "#app/http/rate-limit.ts";
import type { Env, WorkerContext } from "#app/http/worker-context.ts";
import type { LimitName } from "../daily-limits.ts";
import { type Count, readBeacon } from "./beacon.server.ts";
import { addCount, limitOn } from "./count-store.server.ts";
import { isExcluded } from "./exclusions.ts";

const MAX_BYTES = 2048;

/** The day on which each limit was last reached. Past it, this isolate leaves D1 to the leads. */
const reachedOn = new Map<LimitName, string>();

/** Answers before it writes, and alike whether or not the beacon is counted. */
export async function receiveBeacon(
  request: Request,
  { env, waitUntil }: WorkerContext,
): Promise<Response> {
  const body = await readText(request, MAX_BYTES);
  if (body === undefined) return apiError(413, `A count is at most ${MAX_BYTES / 1024} KB.`);
  const count = readBeacon(body);
  if ("error" in count) return apiError(400, count.error);

  if (!isExcluded(request.headers)) waitUntil(record(count, request, env));
  return new Response(null, { status: 204 });
}

async function record(count: Count, request: Request, env: Env): Promise<void> {
  const day = clinicDay(Date.now());
  const limit = limitOn(count);
  if (reachedOn.get(limit) === day) return;

  // Under keys of its own, so that reading pages uses up none of a visitor's checks.
  const limiter: RateLimit = {
    limit: ({ key }) => env.MODEL_LIMITER.limit({ key: `${limit} ${key}` }),
  };
  if (!(await isWithinLimit(limiter, request))) return;

  try {
    const { meta } = await addCount(env.DB, count, day).run();
    if (meta.changes === 0) reachedOn.set(limit, day);
  } catch {
    console.error("A count could not be stored.");
  }
}
