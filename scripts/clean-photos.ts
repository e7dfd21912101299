import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openFolder } from "./content/disk-folder.ts";
import { holdsLocation, withoutLocation } from "./photos/location.ts";
import { isPhoto } from "./photos/names.ts";
import { replaceFile } from "./replace-file.ts";

// Without a "--", npm keeps --dry-run for itself and shows it only in the environment.
const args = process.argv.slice(2);
const dryRun = args.includes("--dry-run") || process.env.npm_config_dry_run === "true";
if (args.some((arg) => arg !== "--dry-run")) {
  console.error(`Usage: npm run photos:clean -- [--dry-run]

Removes the location data from every photograph in content/images.`);
  process.exit(2);
}

let count = 0;
for (const file of openFolder("content").list("images").filter(isPhoto)) {
  const path = join("content", file);
  const photo = readFileSync(path);
  if (!holdsLocation(photo)) continue;
  count++;
  // This may be the only copy, so it is replaced whole or not at all.
  if (!dryRun) replaceFile(path, withoutLocation(photo));
  console.log(`${dryRun ? "Holds a location" : "Removed the location"}: content/${file}`);
}
if (count === 0) console.log("No photograph in content/images holds a location.");
else if (dryRun) console.log("Dry run: nothing was changed.");
