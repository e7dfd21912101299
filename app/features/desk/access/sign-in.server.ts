import { readSettings } from "#app/http/settings.server.ts";
import type { Env } from "#app/http/worker-context.ts";
import { KeysUnavailable, verifyAccessToken } from "./access-token.server.ts";
import { bringsKey, keyCookie, localKeyFor } from "./local-key.server.ts";

export type SignIn =
  | { outcome: "staff"; name: string; cookie?: string }
  | { outcome: "refused"; status: number; reason: string }
  | { outcome: "no desk" };

const refused = (status: number, reason: string): SignIn => ({
  outcome: "refused",
  status,
  reason,
});

export async function signIn(request: Request, env: Env): Promise<SignIn> {
  const key = localKeyFor(request, env);
  if (key && (await bringsKey(request, key))) {
    return { outcome: "staff", name: "Local desk", cookie: await keyCookie(key) };
  }

  const { access } = readSettings(env);
  if (!access) {
    return key
      ? refused(403, "Open the desk by the link that the server printed when it started.")
      : { outcome: "no desk" };
  }

  try {
    const token = request.headers.get("Cf-Access-Jwt-Assertion");
    const name = token && (await verifyAccessToken(token, access));
    return name
      ? { outcome: "staff", name }
      : refused(403, "The desk is for staff. Open it again to sign in.");
  } catch (error) {
    if (!(error instanceof KeysUnavailable)) throw error;
    console.error(error.message);
    return refused(503, "Your sign-in could not be checked. Try again in a moment.");
  }
}
