import { editorPaths } from "#app/catalog/paths.ts";
import { readSettings } from "#app/http/settings.server.ts";
import { READ } from "#app/http/method-guard.ts";
import { editorPage, htmlPage } from "./page.ts";
import { finishSignIn, startSignIn } from "./sign-in.server.ts";

const NOT_CONNECTED =
  "<main><h1>The editor is not connected yet</h1><p>It needs the setting EDITOR_REPOSITORY. On your own computer, run npm run edit instead.</p></main>";

/** Undefined for an address that is not the editor's. Its script and styles are static files. */
export async function serveEditor(request: Request, env: object): Promise<Response | undefined> {
  if (!READ.includes(request.method)) return undefined;
  const url = new URL(request.url);
  if (`${url.pathname}/` === editorPaths.home) {
    return new Response(null, { status: 301, headers: { Location: editorPaths.home } });
  }

  const { editor } = readSettings(env);
  if (!editor) return url.pathname === editorPaths.home ? htmlPage(NOT_CONNECTED) : undefined;
  const { host, hostUrl, repository } = editor;
  const client = host === "github" ? editor.client : undefined;
  if (url.pathname === editorPaths.home) {
    return editorPage({ host, hostUrl, repository, hasSignIn: client !== undefined });
  }
  if (client && url.pathname === editorPaths.signIn) return startSignIn(url, hostUrl, client);
  if (client && url.pathname === editorPaths.signedIn)
    return finishSignIn(request, hostUrl, client);
  return undefined;
}
