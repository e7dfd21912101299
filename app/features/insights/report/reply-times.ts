import { plural } from "#app/ui/plural.ts";
import type { Share } from "./totals.ts";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const BANDS = [
  { label: "Under 15 minutes", from: -Infinity },
  { label: "15 to 60 minutes", from: 15 * MINUTE },
  { label: "1 to 4 hours", from: HOUR },
  { label: "4 to 24 hours", from: 4 * HOUR },
  { label: "A day or more", from: DAY },
];

export interface Enquiry {
  kind: string;
  /** Milliseconds from its arrival to the first reply, if there has been one. */
  wait: number | null;
}

export interface ReplyTimes {
  enquiries: number;
  /** Of those with a reply. */
  median: number | undefined;
  urgentMedian: number | undefined;
  bands: Share[];
}

function waitsOf(enquiries: Enquiry[]): number[] {
  return enquiries.flatMap(({ wait }) => wait ?? []).toSorted((a, b) => a - b);
}

function medianOf(sorted: number[]): number | undefined {
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low === undefined || high === undefined ? undefined : (low + high) / 2;
}

export function summarizeReplies(enquiries: Enquiry[]): ReplyTimes {
  const waits = waitsOf(enquiries);
  const byBand = Map.groupBy(waits, (wait) => BANDS.findLast(({ from }) => wait >= from));
  return {
    enquiries: enquiries.length,
    median: medianOf(waits),
    urgentMedian: medianOf(waitsOf(enquiries.filter(({ kind }) => kind === "urgent"))),
    bands: [
      ...BANDS.map((band) => ({ label: band.label, count: byBand.get(band)?.length ?? 0 })),
      { label: "No reply recorded", count: enquiries.length - waits.length },
    ],
  };
}

export function describeWait(wait: number): string {
  if (wait < MINUTE) return "< 1 min";
  if (wait < 90 * MINUTE) return `${Math.round(wait / MINUTE)} min`;
  if (wait < 2 * DAY) return plural(Math.round(wait / HOUR), "hour");
  return plural(Math.round(wait / DAY), "day");
}
