import { addDays } from "#app/catalog/opening/zoned-time.ts";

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
  if (unit === "day") return addDays(today, -steps);
  const date = new Date(today);
  date.setUTCMonth(date.getUTCMonth() - steps, 1);
  return date.toISOString().slice(0, 7);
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
