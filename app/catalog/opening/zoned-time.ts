/** What a wall clock and calendar show. */
export interface ZonedTime {
  /** Year-month-day. */
  day: string;
  /** Since midnight. */
  minute: number;
}

const DAY_MS = 86_400_000;

const formats = new Map<string, Intl.DateTimeFormat>();

export function zonedTime(time: number, timeZone: string): ZonedTime {
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat("en-US", {
      timeZone,
      hourCycle: "h23",
      year: "numeric",
      month: "2-digit",
      day: "2-digit",
      hour: "numeric",
      minute: "numeric",
    });
  formats.set(timeZone, format);
  const parts = format.formatToParts(time);
  const part = (name: string): string => parts.find(({ type }) => type === name)?.value ?? "";
  return {
    day: `${part("year")}-${part("month")}-${part("day")}`,
    minute: Number(part("hour")) * 60 + Number(part("minute")),
  };
}

export function addDays(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

/** Monday is 0. */
export function weekdayOf(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

/** The moment at which a day begins in a time zone. */
export function startOfDay(day: string, timeZone: string): number {
  // Every zone is a whole number of quarter hours from UTC, and at most 14 hours ahead of it.
  const quarterHour = DAY_MS / 96;
  let time = Date.parse(day) - 14 * 4 * quarterHour;
  while (zonedTime(time, timeZone).day < day) time += quarterHour;
  return time;
}
