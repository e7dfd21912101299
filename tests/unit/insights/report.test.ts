import { expect, test } from "vitest";
import { axisTop } from "#app/features/insights/page/figures.ts";
import { readPeriod } from "#app/features/insights/report/period.ts";
import { describeWait, summarizeReplies } from "#app/features/insights/report/reply-times.ts";

const MINUTE = 60_000;
const period = (id: string, today: string) =>
  readPeriod(new URLSearchParams({ period: id }), today);

test("a period of days ends today and crosses a leap day", () => {
  const { dates, previousFirst } = period("7d", "2028-03-02");
  expect(dates.map((date) => date.slice(5)).join(" ")).toBe(
    "02-25 02-26 02-27 02-28 02-29 03-01 03-02",
  );
  expect(previousFirst).toBe("2028-02-18");
});

test("a period of months skips none when read on the 31st", () => {
  const { dates, firstDay, previousFirst } = period("12m", "2027-03-31");
  expect(new Set(dates).size).toBe(12);
  expect(dates.slice(-4)).toEqual(["2026-12", "2027-01", "2027-02", "2027-03"]);
  expect([firstDay, previousFirst]).toEqual(["2026-04-01", "2025-04"]);
});

test.each(["", "9999d", "toString"])("the period %j falls back to 30 days", (id) => {
  expect(period(id, "2027-01-30")).toMatchObject({ id: "30d", first: "2027-01-01" });
});

test("every enquiry is in one band, and only replies make the median", () => {
  const enquiries = [
    { kind: "urgent", wait: 0 },
    { kind: "urgent", wait: 15 * MINUTE },
    { kind: "message", wait: 45 * MINUTE },
    { kind: "message", wait: 1440 * MINUTE },
    { kind: "urgent", wait: null },
  ];
  const { bands, median, urgentMedian } = summarizeReplies(enquiries);
  expect(bands.map(({ count }) => count)).toEqual([1, 2, 0, 0, 1, 1]);
  expect([median, urgentMedian]).toEqual([30 * MINUTE, 7.5 * MINUTE]);
  expect(summarizeReplies(enquiries.slice(4)).median).toBeUndefined();
});

test.each([
  [0.5, "< 1 min"],
  [1, "1 min"],
  [89, "89 min"],
  [200, "3 hours"],
  [4400, "3 days"],
])("a wait of %d minutes reads %s", (minutes, words) => {
  expect(describeWait(minutes * MINUTE)).toBe(words);
});

test("a chart's axis holds its highest bar, with whole numbers and little to spare", () => {
  for (let highest = 0; highest < 2500; highest++) {
    const top = axisTop(highest);
    expect(top >= highest && top % 2 === 0 && top <= Math.max(2, 2 * highest), `${highest}`).toBe(
      true,
    );
  }
});
