import { writeFileSync } from "node:fs";
import { compileOrExit } from "./content/compile-or-exit.ts";
import { listClaims } from "./launch/claims.ts";
import { renderPack } from "./review/pack.ts";
import { standingOf } from "./review/part.ts";

const FILE = "review-pack.html";

const { folder, clinic, review } = await compileOrExit();
const { signOff, today } = review;
const parts = review.parts.filter(
  (part) => process.argv.includes("all") || standingOf(part, signOff, today).state !== "signed",
);
const claims = listClaims(folder).filter(
  ({ who, code }) => who === "clinician" && !signOff.confirmed?.includes(code),
);

if (parts.length + claims.length === 0) {
  console.log("The clinician has signed everything. To print it anyway: npm run review-pack all");
} else {
  writeFileSync(FILE, renderPack({ clinicName: clinic.name, today, parts, claims }));
  console.log(`Parts to read: ${parts.length}. Statements to confirm: ${claims.length}.`);
  console.log(`Open ${FILE} in a browser, and print it.`);
}
