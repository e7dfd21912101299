import type { RateLimit } from "@cloudflare/workers-types";
import { networkOf } from "./network.ts";

/** Counts a request against its network. A limiter that is down lets the visitor through. */
export async function isWithinLimit(limiter: RateLimit, request: Request): Promise<boolean> {
  try {
    const key = networkOf(request) ?? "unknown";
    return (await limiter.limit({ key })).success;
  } catch {
    console.error("A rate limiter did not answer.");
    return true;
  }
}
