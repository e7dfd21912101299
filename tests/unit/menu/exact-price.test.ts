import { expect, test } from "vitest";
import { findInexactPrice } from "#app/catalog/exact-price.ts";
import { exactDollars } from "#app/catalog/schemas/treatment-prices.ts";
import { leadingPrice } from "#app/catalog/treatment-price.ts";

test.each([
  "Botox as low as $12 per unit",
  "AS LOW AS\n  $12",
  "Fillers are $600 and up.",
  "$12 per unit & up",
  "$12/unit and up",
  "Starting at just $99",
  "Sessions from $150",
  "From $150",
  "A fuller lip, from $700.",
  "$150+",
  "We have the lowest prices in town.",
])("%j is refused anywhere", (text) => {
  expect(findInexactPrice(text, "prose")).toMatch(/California does not allow/);
});

test.each([
  "It is for ages 18 and up.",
  "Strengths as low as 2% can sting.",
  "Down from $210 to $150.",
  "$100 + tax",
  "A fee of $50, and up to two changes are free.",
])("%j is no inexact price in running text", (text) => {
  expect(findInexactPrice(text, "prose")).toBeUndefined();
});

test("on the menu the words alone are refused, since the amount stands beside them", () => {
  const refused = ["unit and up", "Botox, as low as", "Lips from", "Teens, ages 13 and up"].map(
    (text) => Boolean(findInexactPrice(text, "menu")),
  );
  expect(refused).toEqual([true, true, true, false]);
});

test("an amount is read as people write it, and anything else is refused", () => {
  expect([14, "$1,200", "12.50", 0].map((price) => exactDollars.parse(price))).toEqual([
    14, 1200, 12.5, 0,
  ]);
  const wrong = [
    -5,
    1.005,
    "12-14",
    "1,20",
    "12+",
    "about 12",
    "",
    null,
    undefined,
    true,
    Infinity,
  ];
  expect(wrong.filter((price) => exactDollars.safeParse(price).success)).toEqual([]);
});

test("a card's price is named whenever it is not the whole story", () => {
  const brow = { name: "Brows", price: 28 };
  expect(leadingPrice([{ ...brow, per: "session" }])).toBe("$28 per session");
  expect(leadingPrice([brow, { name: "Legs", price: 90 }])).toBe("Brows, $28");
  expect(leadingPrice([{ ...brow, note: "Tint is extra." }])).toBe("Brows, $28");
  expect(leadingPrice([{ ...brow, price: 0, per: "visit" }])).toBe("Free");
});
