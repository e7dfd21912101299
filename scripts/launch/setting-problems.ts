import { readLeadSettings } from "#app/features/leads/lead-settings.server.ts";

const NO_CHANNEL =
  "Set LEAD_FORM_URL, or LEAD_ALERT_TO and LEAD_ALERT_FROM, or no lead will reach the clinic.";

const SAMPLE_ADDRESS = /@example\.com\b/i;

/** What is wrong with the settings that a production deploy would upload. */
export function settingProblems(settings: Record<string, string>): string[] {
  const { form, alert, problems } = readLeadSettings(settings);
  const local = Object.keys(settings).filter((name) => /^\s*http:/i.test(settings[name] ?? ""));
  const samples = ["LEAD_ALERT_TO", "LEAD_ALERT_FROM"].filter((name) =>
    SAMPLE_ADDRESS.test(settings[name] ?? ""),
  );
  return [
    ...problems,
    ...(form || alert ? [] : [NO_CHANNEL]),
    ...local.map((name) => `${name} must be https://. Cloudflare cannot reach your machine.`),
    ...samples.map((name) => `${name} is still the sample address.`),
  ];
}
