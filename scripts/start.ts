import { SETTING_NAMES } from "#app/http/settings.server.ts";
import { freePort } from "./free-port.ts";
import { describeLocalDesk, localDeskVars } from "./local-desk.ts";
import { migrateLocalDatabase, serveArguments, untilServing } from "./local-server.ts";
import { buildSite, step } from "./run.ts";

const port = process.env.PORT || "8787";
if (!/^\d+$/.test(port) || Number(port) < 1 || Number(port) > 65_535) {
  console.error(`PORT is "${port}". Set it to a number from 1 to 65535.`);
  process.exit(1);
}
await freePort(Number(port)).catch(() => {
  console.error(
    `Port ${port} is in use or not allowed. Stop what holds it, or set PORT to another.`,
  );
  process.exit(1);
});
const origin = `http://127.0.0.1:${port}`;
const settings = Object.entries(process.env).flatMap(([name, value]): [string, string][] =>
  SETTING_NAMES.includes(name) && value ? [[name, value]] : [],
);

await buildSite();
await migrateLocalDatabase();
const serving = step(
  "Starting workerd",
  serveArguments(Number(port), [...settings, ...Object.entries(localDeskVars)]),
);
await untilServing(origin);
console.log(`Ready on http://localhost:${port}. Press Ctrl+C to stop.`);
console.log(describeLocalDesk(`http://localhost:${port}`));

// Locally nothing fires the cron trigger, so leads would never be retried.
setInterval(() => {
  fetch(`${origin}/cdn-cgi/local/scheduled`).catch(() => {
    console.warn("The scheduled run could not reach the Worker.");
  });
}, 60_000).unref();

await serving;
