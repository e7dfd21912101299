import { expect, test } from "vitest";
import { dialable } from "#app/features/desk/phone.ts";

test.each([
  ["(925) 555-0100", "+19255550100"],
  ["1 925 555 0100 ext. 4", "+19255550100"],
  ["+44 7700 900123", "+447700900123"],
  ["07700 900123", "07700900123"],
  ["555-0100", "5550100"],
  ["*67 555 0100#1?body=x", "675550100"],
  ["", undefined],
])("%j is dialled as %s", (typed, number) => {
  expect(dialable(typed)).toBe(number);
});
