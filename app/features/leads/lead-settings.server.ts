import { type LeadAlert, type LeadForm, readSettings } from "#app/http/settings.server.ts";

export interface LeadSettings {
  form: LeadForm | undefined;
  alert: LeadAlert | undefined;
  /** Of every setting, not only these. */
  problems: string[];
}

/** Without one of these, a lead arrives with no way to answer it or nothing to answer. */
const NEEDED_FIELDS = ["name", "email", "phone", "note"];

export function isGoogleForm(url: string): boolean {
  return /(^|\.)(google\.com|forms\.gle|goo\.gl)$/.test(new URL(url).hostname);
}

/** The settings, less a form that would answer 200 and record nothing. Its leads wait instead. */
export function readLeadSettings(env: object): LeadSettings {
  const { leadForm, leadAlert, problems } = readSettings(env);
  const problem = leadForm && findFormProblem(leadForm);
  return problem
    ? { form: undefined, alert: leadAlert, problems: [...problems, `The setting ${problem}.`] }
    : { form: leadForm, alert: leadAlert, problems };
}

function findFormProblem({ url, names }: LeadForm): string | undefined {
  const { pathname } = new URL(url);
  const isGoogle = isGoogleForm(url);
  if (pathname.includes("FORM_ID")) return "LEAD_FORM_URL still holds the sample's FORM_ID";
  if (/\/viewform\/?$/.test(pathname) || (isGoogle && !pathname.endsWith("/formResponse"))) {
    return "LEAD_FORM_URL must end in /formResponse, or a Google Form records nothing";
  }

  const theirs = Object.values(names);
  if (new Set(theirs).size < theirs.length) return "LEAD_FORM_FIELDS gives two fields one name";
  const unnamed = NEEDED_FIELDS.filter(
    (field) => !/^(entry\.\d+|emailAddress)$/.test(names[field] ?? ""),
  );
  return isGoogle && unnamed.length > 0
    ? `LEAD_FORM_FIELDS must give the Google Form's entry number for ${unnamed.join(", ")}`
    : undefined;
}
