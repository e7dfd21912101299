import { createCookie } from "react-router";
import { z } from "zod";
import { editorPaths } from "#app/catalog/paths.ts";
import type { EditorSettings } from "#app/http/settings.server.ts";
import { sha256 } from "#app/http/sha256.ts";
import { escapeHtml, htmlPage } from "./page.ts";

type Client = NonNullable<EditorSettings["client"]>;
type Result = { token: string } | { error: string };

const TIMEOUT_MS = 10_000;
const KEEP_OPENER = { "Cross-Origin-Opener-Policy": "unsafe-none" };

const stateCookie = createCookie("edit-state", {
  path: editorPaths.signedIn,
  httpOnly: true,
  secure: true,
  sameSite: "lax",
  maxAge: 600,
});

/** Hands the result to the editor that opened this window, and only if that is on this site. */
const HAND_OVER =
  'opener?.postMessage(document.querySelector("p").dataset.message,location.origin)';

/** Sends the sign-in window to GitHub. */
export async function startSignIn(url: URL, hostUrl: string, client: Client): Promise<Response> {
  const state = crypto.randomUUID();
  const query = new URLSearchParams({
    client_id: client.id,
    redirect_uri: url.origin + editorPaths.signedIn,
    scope: "repo",
    state,
  });
  const headers = {
    ...KEEP_OPENER,
    Location: `${hostUrl}/login/oauth/authorize?${query}`,
    "Set-Cookie": await stateCookie.serialize(state),
  };
  return new Response(null, { status: 302, headers });
}

/** Answers GitHub's return to the sign-in window. The token is neither stored nor logged. */
export async function finishSignIn(
  request: Request,
  hostUrl: string,
  client: Client,
): Promise<Response> {
  const { searchParams } = new URL(request.url);
  const state: unknown = await stateCookie.parse(request.headers.get("Cookie"));
  const code = searchParams.get("code");
  let result: Result;
  if (!state || state !== searchParams.get("state")) {
    result = { error: "This sign-in is too old, or did not start here. Try again." };
  } else if (code) result = await exchange(code, hostUrl, client);
  else result = { error: "The sign-in was cancelled." };

  const isSignedIn = "token" in result;
  const message = `authorization:github:${isSignedIn ? "success" : "error"}:${JSON.stringify({ provider: "github", ...result })}`;
  const words = "error" in result ? result.error : "You are signed in, and can close this window.";
  return htmlPage(
    `<p data-message="${escapeHtml(message)}">${words}</p><script>${HAND_OVER}</script>`,
    {
      ...KEEP_OPENER,
      "Content-Security-Policy": `default-src 'none'; img-src 'self'; script-src 'sha256-${await sha256(HAND_OVER)}'; frame-ancestors 'none'`,
      "Set-Cookie": await stateCookie.serialize("", { maxAge: 0 }),
    },
    isSignedIn ? 200 : 400,
  );
}

async function exchange(code: string, hostUrl: string, { id, secret }: Client): Promise<Result> {
  try {
    const response = await fetch(`${hostUrl}/login/oauth/access_token`, {
      method: "POST",
      headers: { Accept: "application/json" },
      body: new URLSearchParams({ client_id: id, client_secret: secret, code }),
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const { data } = z.object({ access_token: z.string() }).safeParse(await response.json());
    return data
      ? { token: data.access_token }
      : { error: "GitHub refused the sign-in. Try again." };
  } catch {
    return { error: "GitHub did not answer. Try again in a moment." };
  }
}
