import { expect } from "vitest";
import { startFormServer } from "./form-server.ts";
import { ALERT_SETTINGS, startMailServer } from "./mail-server.ts";
import { URGENT_PLAN } from "./routes.ts";
import { startSite } from "./site.ts";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const PATIENCE = { timeout: 30_000 };
export const CONTACT = "/rejuvenate/contact";

/** Someone who shares no name, address or number with any other `n`. */
export function person(n: number) {
  return { name: `Guest ${n}.`, email: `guest${n}@example.org`, phone: `${9_255_550_000 + n}` };
}

/** The site with both of its channels set up, each on a server that can be made to fail. */
export async function startFrontDesk({ migrate = true } = {}) {
  const [form, mail] = await Promise.all([startFormServer(), startMailServer()]);
  const settings = { ...ALERT_SETTINGS, LEAD_FORM_URL: form.url };
  const site = await startSite(settings, { migrate, mailUrl: mail.url });

  const count = async (where = "true", table = "leads") =>
    (await site.sql(`SELECT 1 FROM ${table} WHERE ${where}`)).length;

  return {
    form,
    mail,
    site,
    settings,
    count,
    until: (where: string, expected: number, table = "leads") =>
      expect.poll(() => count(where, table), PATIENCE).toBe(expected),
    sendUrgent: (fields: object, headers = {}) =>
      site.post(URGENT_PLAN, new URLSearchParams({ deadline: "June 14", ...fields }), headers),
    sendMessage: (fields: object, headers = {}) =>
      site.post(
        CONTACT,
        new URLSearchParams({ message: "My rosacea is back", ...fields }),
        headers,
      ),
    health: async () => (await site.request("/api/health")).status,
    reset: async () => {
      form.reset();
      mail.reset();
      for (const table of ["leads", "bursts", "channel_results"]) {
        await site.sql(`DELETE FROM ${table}`);
      }
    },
    close: async () => {
      form.close();
      mail.close();
      await site.close();
    },
  };
}
