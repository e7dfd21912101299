export type Unit = "day" | "month";

export const PERIODS = [
  { id: "7d", unit: "day", length: 7 },
  { id: "30d", unit: "day", length: 30 },
  { id: "12m", unit: "month", length: 12 },
  { id: "24m", unit: "month", length: 24 },
] as const;

const DEFAULT_PERIOD = PERIODS[1];

/** Dates are YYYY-MM-DD or YYYY-MM, by the unit, and in the clinic's time zone. */
export interface Period {
  id: string;
  unit: Unit;
  /** Oldest first. The last is today or this month, and is not over yet. */
  dates: string[];
  first: string;
  firstDay: string;
  today: string;
  /** Where the period of the same length before this one began. */
  previousFirst: string;
}

function dateBefore(today: string, unit: Unit, steps: number): string {
  const date = new Date(today);
  if (unit === "day") date.setUTCDate(date.getUTCDate() - steps);
  else date.setUTCMonth(date.getUTCMonth() - steps, 1);
  return date.toISOString().slice(0, unit === "day" ? 10 : 7);
}

export function readPeriod(params: URLSearchParams, today: string): Period {
  const { id, unit, length } =
    PERIODS.find((period) => period.id === params.get("period")) ?? DEFAULT_PERIOD;
  const first = dateBefore(today, unit, length - 1);
  return {
    id,
    unit,
    dates: Array.from({ length }, (_, i) => dateBefore(today, unit, length - 1 - i)),
    first,
    firstDay: unit === "day" ? first : `${first}-01`,
    today,
    previousFirst: dateBefore(today, unit, 2 * length - 1),
  };
}

const HOUR = 3_600_000;

/** The moment when a day begins, in the time zone that `dayOf` stands for, to the hour. */
export function startOfDay(day: string, dayOf: (time: number) => string): number {
  let time = Date.parse(day) - 14 * HOUR;
  while (dayOf(time) < day) time += HOUR;
  return time;
}
