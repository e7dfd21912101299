import { editorPaths } from "#app/catalog/paths.ts";
import { apiRootOf, type Connection } from "./connection.ts";

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (symbol) => `&#${symbol.charCodeAt(0)};`);
}

export function htmlPage(
  body: string,
  headers: Record<string, string> = {},
  status = 200,
): Response {
  const page = `<!doctype html>
<html lang="en-US">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>Edit the site</title>
<link rel="icon" href="/favicon.svg">
${body}
</html>`;
  return new Response(page, {
    status,
    headers: { "Content-Type": "text/html; charset=utf-8", ...headers },
  });
}

/** The page holds an editor's token, so it may talk to the git host and to nobody else. */
function policyFor(connection: Connection): string {
  const isGitHub = connection.hostUrl === "https://github.com";
  const api = new URL(apiRootOf(connection)).origin;
  return [
    "default-src 'self' blob: data:",
    "script-src 'self' 'wasm-unsafe-eval'",
    "style-src 'self' 'unsafe-inline' blob:",
    `connect-src 'self' blob: data: ${api}${isGitHub ? " https://www.githubstatus.com" : ""}`,
    `img-src 'self' blob: data: ${isGitHub ? "https://*.githubusercontent.com" : api}`,
    "object-src 'none'",
    "frame-ancestors 'none'",
  ].join("; ");
}

export function editorPage(connection: Connection): Response {
  const body = `<link rel="stylesheet" href="${editorPaths.assets}editor.css">
<body data-connection="${escapeHtml(JSON.stringify(connection))}">
<noscript>The editor needs JavaScript.</noscript>
<script type="module" src="${editorPaths.assets}editor.js"></script>
</body>`;
  return htmlPage(body, {
    "Content-Security-Policy": policyFor(connection),
    // The sign-in window must be able to answer this one.
    "Cross-Origin-Opener-Policy": "same-origin-allow-popups",
  });
}
