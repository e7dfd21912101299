import { createCookie } from "react-router";
import { isLoopback } from "#app/http/loopback.ts";
import { sha256 } from "#app/http/sha256.ts";
import type { Env } from "#app/http/worker-context.ts";

const cookie = createCookie("desk-key", { path: "/desk", httpOnly: true, sameSite: "lax" });

/** The key that `npm start` made for this run. It opens nothing away from this machine. */
export function localKeyFor(
  request: Request,
  env: Pick<Env, "LOCAL_DESK_KEY">,
): string | undefined {
  return (isLoopback(new URL(request.url)) && env.LOCAL_DESK_KEY) || undefined;
}

/** Whether the request brings the key, in the printed link or in the cookie that the link set. */
export async function bringsKey(request: Request, key: string): Promise<boolean> {
  const given: unknown =
    new URL(request.url).searchParams.get("key") ??
    (await cookie.parse(request.headers.get("Cookie")));
  // Digests are compared, so the time taken says nothing about the key.
  return typeof given === "string" && (await sha256(given)) === (await sha256(key));
}

export function keyCookie(key: string): Promise<string> {
  return cookie.serialize(key);
}
