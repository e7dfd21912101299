import { expect, test } from "vitest";
import { wasRecorded } from "#app/features/leads/outbox/forward.server.ts";
import { settingProblems } from "#scripts/launch/setting-problems.ts";

const GOOGLE = "https://docs.google.com/forms/d/e/1FAIpQ";
const FIELDS = "name=entry.1,email=entry.2,phone=entry.3,note=entry.4";
const FORM = { LEAD_FORM_URL: `${GOOGLE}/formResponse`, LEAD_FORM_FIELDS: FIELDS };
const MAIL = { LEAD_ALERT_TO: "owner@clinic.test", LEAD_ALERT_FROM: "site@clinic.test" };

test.each([FORM, MAIL, { ...FORM, ...MAIL }, { LEAD_FORM_URL: "https://forms.test/f/1" }])(
  "%j is enough to launch",
  (settings) => expect(settingProblems(settings)).toEqual([]),
);

test.each([
  [{}, /Set LEAD_FORM_URL, or LEAD_ALERT_TO/],
  [{ LEAD_ALERT_TO: MAIL.LEAD_ALERT_TO }, /LEAD_ALERT_FROM is needed/],
  [{ ...MAIL, LEAD_ALERT_TO: "owner@example.com" }, /LEAD_ALERT_TO is still the sample/],
  [{ LEAD_FORM_URL: "http://127.0.0.1/form" }, /must be https/],
  [{ ...FORM, LEAD_FORM_URL: `${GOOGLE}/viewform?usp=pp_url` }, /must end in \/formResponse/],
  [{ ...FORM, LEAD_FORM_URL: `${GOOGLE}/edit` }, /must end in \/formResponse/],
  [{ ...FORM, LEAD_FORM_URL: "https://forms.gle/abc" }, /must end in \/formResponse/],
  [{ ...FORM, LEAD_FORM_URL: FORM.LEAD_FORM_URL.replace("1FAIpQ", "FORM_ID") }, /FORM_ID/],
  [{ ...MAIL, LEAD_FORM_URL: FORM.LEAD_FORM_URL }, /entry number for name, email, phone, note/],
  [{ ...FORM, LEAD_FORM_FIELDS: FIELDS.replace("entry.3", "3") }, /entry number for phone\./],
  [{ ...FORM, LEAD_FORM_FIELDS: FIELDS.replace("entry.3", "entry.2") }, /two fields one name/],
])("%j is not", (settings, problem) => {
  expect(settingProblems(settings)[0]).toMatch(problem);
});

test.each([
  ["https://forms.test/f", 303, "/done", true],
  ["https://forms.test/f", 302, "https://forms.test/thanks", true],
  ["https://forms.test/f", 302, "/", false],
  ["https://forms.test/f", 303, "/login?next=/thanks", false],
  ["https://forms.test/f", 303, "/f?error=1", false],
  ["https://forms.test/f", 303, "", false],
  ["https://forms.test/f", 307, "/thanks", false],
  [FORM.LEAD_FORM_URL, 302, `${GOOGLE}/closedform`, false],
  [FORM.LEAD_FORM_URL, 303, "/thanks", false],
])("when %s answers %i to '%s', recorded is %s", (url, status, Location, isRecorded) => {
  expect(wasRecorded(url, new Response(null, { status, headers: { Location } }))).toBe(isRecorded);
});
