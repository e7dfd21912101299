import { PHYSICIAN } from "#app/catalog/schemas/clinic.ts";
import { signOffSchema } from "#app/catalog/schemas/sign-off.ts";
import type { ContentFolder } from "../content/content-folder.ts";
import { findSamples } from "../content/samples.ts";
import { listClaims } from "./claims.ts";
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
  folder: ContentFolder,
  settings: Record<string, string>,
  today: string,
): Record<string, Blocker[]> {
  const clinic = folder.yaml("clinic.yaml");
  const signOffFile = folder.yaml("sign-off.yaml");
  const signOff = signOffFile.parse(signOffSchema);

  const namesPhysician = clinic.values("practiceNotice").some(({ value }) => PHYSICIAN.test(value));
  const isGiven = (field: string): boolean =>
    clinic.values(field).length > 0 || (field === "responsiblePhysician" && namesPhysician);

  const reviews = (["treatments", "faqs", "finder", "evidence"] as const).flatMap((part) => {
    const review = signOff?.reviewed[part];
    const where = `content/sign-off.yaml:${signOffFile.lineOf(["reviewed", part])}`;
    if (!review) return [{ where, what: `Record who reviewed the ${part}, and when.` }];
    return review.on > today
      ? [{ where, what: `The review of the ${part} is dated in the future.` }]
      : [];
  });

  return {
    "Samples still in place": findSamples(folder).map(({ file, line, what }) => ({
      where: `content/${file}:${line}`,
      what,
    })),
    "Missing settings": settingProblems(settings).map((what) => ({ where: SETTINGS_FILE, what })),
    "Notices that California requires": Object.entries(NOTICES)
      .filter(([field]) => !isGiven(field))
      .map(([field, what]) => ({ where: "content/clinic.yaml", what: `Set ${field} to ${what}.` })),
    "Reviews to record": reviews,
    "Claims to confirm in content/sign-off.yaml": listClaims(folder)
      .filter(({ code }) => !signOff?.confirmed?.includes(code))
      .map(({ code, where, text }) => ({ where, what: `${code}: ${text}` })),
  };
}
