import { PHYSICIAN } from "#app/catalog/schemas/clinic.ts";
import { CONFIRMERS } from "#app/catalog/schemas/fields.ts";
import type { CompiledContent } from "../content/compile-folder.ts";
import { findSamples } from "../content/samples.ts";
import { listClaims } from "./claims.ts";
import { missingReviews } from "./reviews.ts";
import { settingProblems } from "./setting-problems.ts";

export const SETTINGS_FILE = "production.env";

export interface Blocker {
  /** A file, with a line where there is one. */
  where: string;
  what: string;
}

const NOTICES = {
  practiceNotice: "the physician's name, or the fictitious name permit's name and number",
  responsiblePhysician: 'the name and degree of the physician in charge, such as "Pat Lee, MD"',
  openPaymentsUrl: "the link to the Open Payments database",
};

/** Everything that stands between valid content and a launch, under headings. */
export function findBlockers(
  { folder, review }: CompiledContent,
  settings: Record<string, string>,
): Record<string, Blocker[]> {
  const clinic = folder.yaml("clinic.yaml");
  const namesPhysician = clinic.values("practiceNotice").some(({ value }) => PHYSICIAN.test(value));
  const isGiven = (field: string): boolean =>
    clinic.values(field).length > 0 || (field === "responsiblePhysician" && namesPhysician);

  const open = listClaims(folder).filter(({ code }) => !review.signOff.confirmed?.includes(code));
  const claims = CONFIRMERS.map((confirmer): [string, Blocker[]] => [
    `Claims for the ${confirmer} to confirm in content/sign-off.yaml`,
    open
      .filter(({ who }) => who === confirmer)
      .map(({ code, where, text }) => ({ where, what: `${code}: ${text}` })),
  ]);

  return {
    "Samples still in place": findSamples(folder).map(({ file, line, what }) => ({
      where: `content/${file}:${line}`,
      what,
    })),
    "Missing settings": settingProblems(settings).map((what) => ({ where: SETTINGS_FILE, what })),
    "Notices that California requires": Object.entries(NOTICES)
      .filter(([field]) => !isGiven(field))
      .map(([field, what]) => ({ where: "content/clinic.yaml", what: `Set ${field} to ${what}.` })),
    "Reviews for the clinician": missingReviews(review).map((what) => ({
      where: "content/sign-off.yaml",
      what,
    })),
    ...Object.fromEntries(claims),
  };
}
