import { clinic } from "./clinic.ts";
import { zonedTime } from "./opening/zoned-time.ts";

/** The date at the clinic, as year-month-day. */
export function clinicDay(time: number): string {
  return zonedTime(time, clinic.timeZone).day;
}
