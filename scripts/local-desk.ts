import { randomBytes } from "node:crypto";
import type { Plugin } from "vite";
import { deskPaths } from "#app/catalog/paths.ts";

/** The variable that opens a local desk. It is made for one run, and written to no file. */
export const localDeskVars = { LOCAL_DESK_KEY: randomBytes(18).toString("base64url") };

export function describeLocalDesk(origin: string): string {
  return `The desk is at ${new URL(deskPaths.home, origin).href}?key=${localDeskVars.LOCAL_DESK_KEY}`;
}

/** Prints the desk's link under the dev server's own. */
export function printLocalDesk(): Plugin {
  return {
    name: "print-local-desk",
    configureServer(server) {
      const printUrls = server.printUrls.bind(server);
      server.printUrls = () => {
        printUrls();
        const origin = server.resolvedUrls?.local[0];
        if (origin) server.config.logger.info(describeLocalDesk(origin));
      };
    },
  };
}
