import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage } from "node:http";
import { extname, join } from "node:path";
import { text } from "node:stream/consumers";
import { apiPaths, editorPaths } from "#app/catalog/paths.ts";
import { editorPage } from "#app/features/editor/page.ts";
import { freePort } from "../free-port.ts";
import { answerApi, LOCAL_REPOSITORY } from "./folder-api.ts";

const API = "/api/v1";
const TYPES: Record<string, string> = {
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".csv": "text/csv",
};

export interface LocalEditor {
  /** Holds a key made for this run, without which the folder can be neither read nor changed. */
  link: string;
  close: () => void;
}

/** Serves the editor that is built in `built`, on the content of the project at `root`. */
export async function startLocalEditor(root: string, built = root): Promise<LocalEditor> {
  const key = randomBytes(18).toString("base64url");
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;

  async function answer(request: IncomingMessage): Promise<Response> {
    const path = decodeURIComponent(new URL(request.url ?? "", origin).pathname);
    if (path === editorPaths.home) {
      return editorPage({
        host: "gitea",
        hostUrl: origin,
        repository: LOCAL_REPOSITORY,
        hasSignIn: false,
        isLocal: true,
      });
    }
    if (path.startsWith(API)) {
      if (request.headers.authorization !== `token ${key}`) {
        return Response.json(
          { message: "Open the link that npm run edit printed." },
          { status: 401 },
        );
      }
      return answerApi(root, path.slice(API.length), JSON.parse((await text(request)) || "null"));
    }
    if (path === apiPaths.products) return serveFile(join(root, "content/products.csv"));
    if (path === "/favicon.svg") return serveFile(join(built, "public", path));
    const isAsset = path.startsWith(editorPaths.assets) && !path.includes("..");
    return serveFile(isAsset ? join(built, "build/client", path) : "");
  }

  const server = createServer((request, outgoing) => {
    void answer(request)
      .catch(() =>
        Response.json({ message: "The folder could not be read or written." }, { status: 500 }),
      )
      .then(async (response) => {
        const body = Buffer.from(await response.arrayBuffer());
        return outgoing.writeHead(response.status, Object.fromEntries(response.headers)).end(body);
      });
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    link: `${origin}${editorPaths.home}?key=${key}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

function serveFile(file: string): Response {
  if (!existsSync(file)) return new Response(null, { status: 404 });
  const type = TYPES[extname(file)] ?? "application/octet-stream";
  return new Response(readFileSync(file), { headers: { "Content-Type": type } });
}
