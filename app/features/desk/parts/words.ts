import { clinic } from "#app/catalog/clinic.ts";
import { services } from "#app/catalog/services.server.ts";
import type { Lead } from "../lead.ts";
import { printable } from "../printable.ts";
import type { Burst } from "../store/bursts.ts";
import { cappedCount } from "../store/read-leads.ts";

const { timeZone } = clinic;
const DATE = new Intl.DateTimeFormat("en-US", { timeZone, dateStyle: "medium" });
const TIME = new Intl.DateTimeFormat("en-US", {
  timeZone,
  dateStyle: "medium",
  timeStyle: "short",
});

/** On the clinic's clock. */
export function fullTime(time: number): string {
  return TIME.format(time);
}

export function timeAgo(time: number): string {
  const minutes = Math.floor((Date.now() - time) / 60_000);
  if (minutes < 1) return "Just now";
  if (minutes < 60) return `${minutes} min ago`;
  if (minutes < 48 * 60) return `${Math.floor(minutes / 60)} h ago`;
  return DATE.format(time);
}

const HELD_BECAUSE = { burst: "A rush from one sender", honeypot: "Probably sent by a program" };

export function describeBurst({ held, reason }: Burst): { title: string; why: string } {
  return {
    title: `${cappedCount(held)} held lead${held === 1 ? "" : "s"}`,
    why: HELD_BECAUSE[reason],
  };
}

export function nameOf(lead: Lead): string {
  return printable(lead.name) || "No name given";
}

/** A treatment that has left the site since goes by its slug. */
export function treatmentOf({ service }: Lead): string {
  return services.find(({ slug }) => slug === service)?.name ?? printable(service ?? "");
}
