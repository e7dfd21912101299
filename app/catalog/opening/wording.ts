import type { DayHours } from "./schedule.ts";

export const WEEKDAYS = [
  "Monday",
  "Tuesday",
  "Wednesday",
  "Thursday",
  "Friday",
  "Saturday",
  "Sunday",
] as const;

/** "9 am" or "5:30 pm". */
export function formatTime(minute: number): string {
  const hour = Math.floor(minute / 60) % 24;
  const past = minute % 60 === 0 ? "" : `:${String(minute % 60).padStart(2, "0")}`;
  return `${hour % 12 || 12}${past} ${hour < 12 ? "am" : "pm"}`;
}

export function formatDay(day: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString("en-US", { ...parts, timeZone: "UTC" });
}

export function formatHours(hours: DayHours): string {
  if (hours === "by appointment") return hours;
  return hours.map((period) => period.map(formatTime).join(" to ")).join(" and ") || "closed";
}

/** The week, with neighbouring days of the same hours as one line. */
export function summarizeWeek(week: DayHours[]): { days: string; hours: string }[] {
  const runs: { days: string[]; hours: string }[] = [];
  for (const [i, day] of WEEKDAYS.entries()) {
    const hours = formatHours(week[i] ?? []);
    const last = runs.at(-1);
    if (last?.hours === hours) last.days.push(day);
    else runs.push({ days: [day], hours });
  }
  return runs.map(({ days, hours }) => ({
    days: days.length > 2 ? `${days[0]} to ${days.at(-1)}` : days.join(" and "),
    hours,
  }));
}
