import { startLocalEditor } from "./edit/server.ts";
import { migrateLocalDatabase } from "./local-server.ts";
import { bin, buildContent, buildEditor, step } from "./run.ts";

await buildContent();
await buildEditor();
await migrateLocalDatabase();

const editor = await startLocalEditor(".");
console.log(`\nThe editor is at ${editor.link}`);
await step("Starting the site, which reloads as you save", [
  bin("@react-router/dev", "react-router"),
  "dev",
  ...process.argv.slice(2),
]);
editor.close();
