import { createRemoteJWKSet, errors, jwtVerify, type JWTVerifyGetKey } from "jose";
import type { AccessSettings } from "#app/http/settings.server.ts";

/** Access's keys could not be fetched, so a token can be neither trusted nor blamed. */
export class KeysUnavailable extends Error {}

const keySets = new Map<string, JWTVerifyGetKey>();

function keysOf(teamUrl: string): JWTVerifyGetKey {
  const keys =
    keySets.get(teamUrl) ??
    // With a cooldown, staff would be locked out for that long whenever Access rotates its key.
    createRemoteJWKSet(new URL("/cdn-cgi/access/certs", teamUrl), { cooldownDuration: 0 });
  keySets.set(teamUrl, keys);

  return async (header, token) => {
    try {
      return await keys(header, token);
    } catch (cause) {
      const isTokensFault =
        cause instanceof errors.JWKSNoMatchingKey ||
        cause instanceof errors.JWKSMultipleMatchingKeys;
      throw isTokensFault ? cause : new KeysUnavailable("Access did not give its keys.", { cause });
    }
  };
}

/**
 * Whom Cloudflare Access signed in, or undefined unless it made this token for this application.
 *
 * @throws KeysUnavailable
 */
export async function verifyAccessToken(
  token: string,
  { teamUrl, audience }: AccessSettings,
): Promise<string | undefined> {
  try {
    const { payload } = await jwtVerify(token, keysOf(teamUrl), {
      algorithms: ["RS256"],
      issuer: teamUrl,
      audience,
      requiredClaims: ["exp"],
    });
    // A service token has a common name in place of an e-mail address.
    return [payload.email, payload.common_name, payload.sub].find(
      (name): name is string => typeof name === "string" && name !== "",
    );
  } catch (error) {
    if (error instanceof errors.JOSEError) return undefined;
    throw error;
  }
}
