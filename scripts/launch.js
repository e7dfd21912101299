// @ts-check
// Every npm script starts here. This file and ./setup stay plain JavaScript with no dependencies,
// because they run before anything is installed, on a Node that may be too old for the rest.
import { spawn } from "node:child_process";
import { delimiter, dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { installDependencies } from "./setup/dependencies.js";
import { provideNode } from "./setup/node.js";
import { stopWithParent } from "./setup/parent.js";

const root = fileURLToPath(new URL("..", import.meta.url));

try {
  const node = provideNode(root);
  const env = {
    ...process.env,
    PATH: `${dirname(node)}${delimiter}${process.env.PATH ?? ""}`,
    // Without these two, wrangler reaches for the network on every local run.
    WRANGLER_SEND_METRICS: "false",
    CLOUDFLARE_CF_FETCH_ENABLED: "false",
    // Its local traces would store each URL, and so what visitors search for.
    X_LOCAL_OBSERVABILITY: "false",
    // On Linux, malloc would keep what each thread frees: 150 MB more in a build with photographs.
    MALLOC_ARENA_MAX: "2",
    MALLOC_MMAP_THRESHOLD_: String(1024 * 1024),
  };
  installDependencies(root, node, env);

  const task = spawn(node, process.argv.slice(2), { cwd: root, env, stdio: "inherit" });
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
    process.on(signal, () => task.kill(signal));
  }
  stopWithParent(() => task.kill("SIGTERM"));
  task.on("exit", (code) => process.exit(code ?? 1));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
