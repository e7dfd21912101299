import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { compileOrExit } from "./content/compile-or-exit.ts";
import { chooseParts, isReviewerName, recordReview } from "./review/record.ts";

const FILE = "content/sign-off.yaml";
const USAGE = `Records that a clinician has read parts of the review pack, as they stand today.

  npm run sign-off "Pat Lee, MD" toxin faq-safety
  npm run sign-off "Pat Lee, MD" all

Each part's name is beside its title in the pack.`;

function refuse(message: string): never {
  console.error(message);
  process.exit(1);
}

const [by = "", ...names] = process.argv.slice(2).map((word) => word.trim());
if (!isReviewerName(by) || names.length === 0) refuse(USAGE);

const { parts, signOff, today } = (await compileOrExit()).review;
const chosen = chooseParts(parts, names);
if ("error" in chosen) refuse(`${chosen.error} Nothing was recorded.`);

const source = existsSync(FILE) ? readFileSync(FILE, "utf8") : "";
writeFileSync(FILE, recordReview({ source, signOff, parts, chosen, review: { by, on: today } }));
console.log(`Recorded for ${by}: ${chosen.map(({ title }) => title).join("; ")}.`);
