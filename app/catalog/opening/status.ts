import { currentPeriod, hoursOn, nextOpening, type Schedule } from "./schedule.ts";
import { formatDay, formatTime } from "./wording.ts";
import { addDays, zonedTime } from "./zoned-time.ts";

export function describeStatus(
  schedule: Schedule,
  time: number,
): { isOpen: boolean; text: string } {
  const now = zonedTime(time, schedule.timeZone);
  const period = currentPeriod(schedule, now);
  if (period) return { isOpen: true, text: `Open now, until ${formatTime(period[1])}` };
  if (hoursOn(schedule, now.day) === "by appointment") {
    return { isOpen: false, text: "By appointment today" };
  }
  const next = nextOpening(schedule, now);
  const opens = next && `. Opens ${nameDay(next.day, now.day)} at ${formatTime(next.minute)}`;
  return { isOpen: false, text: `Closed now${opens ?? ""}` };
}

function nameDay(day: string, today: string): string {
  if (day === today) return "today";
  if (day === addDays(today, 1)) return "tomorrow";
  const isThisWeek = day < addDays(today, 7);
  return formatDay(day, isThisWeek ? { weekday: "long" } : { month: "short", day: "numeric" });
}
