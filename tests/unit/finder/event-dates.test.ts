import { expect, test } from "vitest";
import { daysBetween, formatDay, readiness } from "#app/features/finder/event-dates.ts";

test("days are whole across daylight saving and a leap day", () => {
  expect(daysBetween("2027-03-13", "2027-03-15")).toBe(2);
  expect(daysBetween("2028-02-28", "2028-03-01")).toBe(2);
  expect(formatDay("2027-03-20", -14)).toBe("March 6, 2027");
});

test.each([
  [9, "too close"],
  [10, "borderline"],
  [13, "borderline"],
  [14, "settled"],
])("with %i days left, 10 to 14 days is %s", (daysLeft, expected) => {
  expect(readiness({ phrase: "", minDays: 10, maxDays: 14 }, daysLeft)).toBe(expected);
});
