import { READ } from "./method-guard.ts";

/**
 * Cache policies. The edge lifetime has its own header because `s-maxage` would turn off
 * stale-while-revalidate in Workers Cache. A deploy starts with an empty cache, since the Worker's
 * version is part of the key, so the edge can keep content for long.
 */
const EDGE_HEADER = "Cloudflare-CDN-Cache-Control";

/** In seconds. Short in the browser: old HTML names script files that a new deploy no longer serves. */
const LIFETIME = { browser: 60, edge: 86_400, stale: 604_800 };

function cacheFor(edge: number, stale: number): Record<string, string> {
  return {
    "Cache-Control": `public, max-age=${LIFETIME.browser}`,
    [EDGE_HEADER]: `max-age=${edge}, stale-while-revalidate=${stale}`,
  };
}

/** Anything made from content alone: pages, their data, searches, the price list. */
export const PUBLISHED = cacheFor(LIFETIME.edge, LIFETIME.stale);

/**
 * For a page that changes by itself at known moments. A browser may take its copy in the edge's
 * last second, so all three lifetimes together end before the next change.
 */
export function publishedUntil(changes: number[], now: number): Record<string, string> {
  const next = Math.min(...changes.filter((time) => time > now));
  const atEdge = Math.floor((next - now) / 1000) - LIFETIME.browser;
  if (atEdge <= 0) return { "Cache-Control": "no-store" };
  const fresh = Math.min(atEdge, LIFETIME.edge);
  return cacheFor(fresh, Math.min(atEdge - fresh, LIFETIME.stale));
}

/**
 * Workers Cache keeps a response that has no policy, and a route's policy also lands on its errors
 * and actions. So only a successful read that has opted in stays cacheable.
 */
export function enforceCachePolicy(method: string, status: number, headers: Headers): void {
  if (READ.includes(method) && status === 200 && headers.has(EDGE_HEADER)) return;
  headers.delete(EDGE_HEADER);
  headers.set("Cache-Control", "no-store");
}
