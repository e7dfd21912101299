import { exportJWK, generateKeyPair, type JWTPayload, SignJWT } from "jose";
import { startLocalServer } from "./local-server.ts";
import { startSite } from "./site.ts";

export const STAFF = "owner@example.com";

const AUDIENCE = "desk-audience-tag";

export async function newSigningKey(kid: string = crypto.randomUUID()) {
  const { publicKey, privateKey } = await generateKeyPair("RS256");
  return { kid, privateKey, jwk: { ...(await exportJWK(publicKey)), kid, alg: "RS256" } };
}

/** Stands in for Cloudflare Access: it publishes a key, and signs tokens with it. */
export async function startAccess() {
  const state = { key: await newSigningKey(), isDown: false };
  const server = await startLocalServer((_body, response, request) => {
    if (state.isDown) return response.destroy();
    if (request.url !== "/cdn-cgi/access/certs") return response.writeHead(404).end();
    response.setHeader("Content-Type", "application/json");
    return response.end(JSON.stringify({ keys: [state.key.jwk] }));
  });

  /** The header that Access adds to a request, good for an hour unless `claims` say otherwise. */
  async function headers(claims: JWTPayload = {}, key = state.key) {
    const exp = Math.floor(Date.now() / 1000) + 3600;
    const token = await new SignJWT({
      iss: server.url,
      aud: [AUDIENCE],
      email: STAFF,
      exp,
      ...claims,
    })
      .setProtectedHeader({ alg: "RS256", kid: key.kid })
      .sign(key.privateKey);
    return { "Cf-Access-Jwt-Assertion": token };
  }

  const settings = { ACCESS_TEAM_URL: server.url, ACCESS_AUD: AUDIENCE };
  return Object.assign(state, server, { settings, headers });
}

/** The site with its desk set up. `get` and `submit` are requests from a signed-in member of staff. */
export async function startDesk(secrets = {}) {
  const access = await startAccess();
  const site = await startSite({ ...access.settings, ...secrets });

  const get = async (path: string, headers = {}) =>
    site.request(path, { headers: { ...(await access.headers()), ...headers } });

  return {
    access,
    site,
    get,
    text: async (path: string) => (await get(path)).text(),
    submit: async (path: string, fields: Record<string, string> | string[][], email = STAFF) =>
      site.post(path, new URLSearchParams(fields), await access.headers({ email })),
    async close() {
      access.close();
      await site.close();
    },
  };
}

export type Desk = Awaited<ReturnType<typeof startDesk>>;

/** Stores a lead as the forms would, with its burst if it is held, and gives its id. */
export async function addLead({ site }: Desk, fields: Record<string, string | number> = {}) {
  const lead = {
    name: "Jane Doe",
    email: "jane@example.com",
    phone: "925 555 0100",
    deadline: "",
    kind: "message",
    created_at: Date.now(),
    next_attempt_at: 0,
    ...fields,
  };
  const values = Object.values(lead).map((value) =>
    typeof value === "number" ? value : `CAST(x'${Buffer.from(value).toString("hex")}' AS TEXT)`,
  );
  if (fields.burst_id)
    await site.sql(
      `INSERT OR IGNORE INTO bursts (id, created_at) VALUES (${fields.burst_id}, ${Date.now()})`,
    );
  const [row] = await site.sql(
    `INSERT INTO leads (${Object.keys(lead).join()}) VALUES (${values.join()}) RETURNING id`,
  );
  return Number(row.id);
}
