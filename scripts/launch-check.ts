import { compileOrExit } from "./content/compile-or-exit.ts";
import { findBlockers, SETTINGS_FILE } from "./launch/blockers.ts";
import { readDeploySettings } from "./launch/deploy-settings.ts";

const settings = readDeploySettings(SETTINGS_FILE, process.env);
const sections = Object.entries(findBlockers(await compileOrExit(), settings)).filter(
  ([, blockers]) => blockers.length > 0,
);

for (const [heading, blockers] of sections) {
  console.log(`\n${heading}`);
  for (const { where, what } of blockers) console.log(`  ${where}\n    ${what}`);
}
if (!settings.OPENAI_API_KEY) {
  console.log(
    `\nOptional: OPENAI_API_KEY is not in ${SETTINGS_FILE}, so the checker uses its evidence alone.`,
  );
}
console.log(sections.length > 0 ? "\nNot ready to launch." : "\nReady to launch.");
for (const [heading, blockers] of sections) console.log(`  ${heading}: ${blockers.length}`);
process.exitCode = sections.length > 0 ? 1 : 0;
