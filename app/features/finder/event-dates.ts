import type { Settling } from "#app/catalog/schemas/finder.ts";

const DAY_MS = 86_400_000;

// A bare date parses as midnight UTC, so this arithmetic never meets daylight saving.

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** "March 14, 2027", for the day that is `offset` days from this one. */
export function formatDay(day: string, offset = 0): string {
  return new Date(Date.parse(day) + offset * DAY_MS).toLocaleDateString("en-US", {
    dateStyle: "long",
    timeZone: "UTC",
  });
}

export type Readiness = "settled" | "borderline" | "too close";

/** How a treatment done today would stand on the day of the event. */
export function readiness({ minDays, maxDays }: Settling, daysLeft: number): Readiness {
  if (daysLeft >= maxDays) return "settled";
  return daysLeft >= minDays ? "borderline" : "too close";
}
