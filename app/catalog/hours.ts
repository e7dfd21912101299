import { visit } from "./clinic.ts";
import { currentPeriod } from "./opening/schedule.ts";
import { zonedTime } from "./opening/zoned-time.ts";

/** Undefined when the owner has given no fixed hours. */
export function isOpenAt(time: number): boolean | undefined {
  const { schedule } = visit;
  if (!schedule?.week.some((hours) => Array.isArray(hours) && hours.length > 0)) return undefined;
  return currentPeriod(schedule, zonedTime(time, schedule.timeZone)) !== undefined;
}
