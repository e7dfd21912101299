import type { DayHours, Period } from "./schedule.ts";

const TIME = /^(\d{1,2})(?:[:.]([0-5]\d))? ?(?:([ap])\.? ?m\.?)?$/;

/** "10am-6pm", "9:00 to 13:00, 14:00 to 17:30", "closed" or "by appointment". */
export function readHours(text: string): DayHours | undefined {
  const plain = text.toLowerCase().replace(/\s+/g, " ").trim();
  if (/^closed\.?$/.test(plain)) return [];
  if (/^by appointment( only)?$/.test(plain)) return "by appointment";

  const periods: Period[] = [];
  for (const range of plain.split(/ ?(?:,|;|&|\band\b) ?/)) {
    const ends = range.split(/ ?(?:[-–—]|\bto\b) ?/);
    // In "1:00-5:00" or "1:00-5pm", the first time could be either side of noon.
    const isTwelveHour = /[apn]/.test(range.replace("to", ""));
    const [opens, closes] = ends.map((end) => readTime(end, isTwelveHour));
    if (ends.length !== 2 || opens === undefined || closes === undefined) return undefined;
    const isDoubtful = !isTwelveHour && /^[1-6]\D/.test(range);
    if (isDoubtful || closes <= opens || opens <= (periods.at(-1)?.[1] ?? -1)) return undefined;
    periods.push([opens, closes]);
  }
  return periods;
}

function readTime(text: string, isTwelveHour: boolean): number | undefined {
  if (text === "noon") return 12 * 60;
  const [, hours, minutes, half] = TIME.exec(text) ?? [];
  const hour = Number(hours);
  if (isTwelveHour) {
    if (!half || hour < 1 || hour > 12) return undefined;
    return ((hour % 12) + (half === "p" ? 12 : 0)) * 60 + Number(minutes ?? 0);
  }
  return minutes !== undefined && hour < 24 ? hour * 60 + Number(minutes) : undefined;
}
