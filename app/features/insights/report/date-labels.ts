const DAY = new Intl.DateTimeFormat("en-US", { month: "short", day: "numeric", timeZone: "UTC" });
const MONTH = new Intl.DateTimeFormat("en-US", {
  month: "short",
  year: "numeric",
  timeZone: "UTC",
});
const FULL = new Intl.DateTimeFormat("en-US", { dateStyle: "medium", timeZone: "UTC" });

/** "Mar 5" for a YYYY-MM-DD, and "Mar 2026" for a YYYY-MM. */
export function shortDate(date: string): string {
  return (date.length > 7 ? DAY : MONTH).format(new Date(date));
}

export function fullDate(day: string): string {
  return FULL.format(new Date(day));
}
