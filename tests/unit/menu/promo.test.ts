import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isRunning } from "#app/features/home/promo-dates.ts";
import { PUBLISHED, publishedUntil } from "#app/http/cache.ts";
import { copyContent } from "../../support/content-copy.ts";

test("a promo runs from the first moment of its first day to the last of its last, at the clinic", async () => {
  const content = copyContent();
  content.write(
    "content/promo.yaml",
    "{ show: true, starts: 2027-03-01, ends: 2027-03-14, title: Spring, items: [{ name: A gift, price: 0 }] }",
  );
  const { promo } = (await content.compile()).home;
  const moments = [
    "02-28T23:59:59-08",
    "03-01T00:00:00-08",
    "03-14T23:59:59-07",
    "03-15T00:00:00-07",
  ];
  expect(moments.map((moment) => isRunning(promo, Date.parse(`2027-${moment}:00`)))).toEqual([
    false,
    true,
    true,
    false,
  ]);
  expect(promo.lastDay).toBe("March 14");
});

test("the edge's and the browser's copies together never outlive a change", async () => {
  const waits = fc.oneof(fc.integer({ min: 1, max: 130_000 }), fc.integer({ min: 1, max: 1e9 }));
  await fc.assert(
    fc.property(waits, (wait) => {
      const now = 1_800_000_000_000;
      const policy = Object.values(
        publishedUntil([now - 1, now + wait + 5000, now + wait], now),
      ).join();
      const seconds = [...policy.matchAll(/\d+/g)].reduce((sum, [count]) => sum + Number(count), 0);
      expect(seconds * 1000).toBeLessThanOrEqual(wait);
      expect(policy === "no-store").toBe(wait < 61_000);
    }),
  );
  expect(publishedUntil([5], 5)).toEqual(PUBLISHED);
});
