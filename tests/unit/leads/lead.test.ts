import { expect, test } from "vitest";
import {
  checkLead,
  looksLikeWholeNumber,
  readContactLead,
  readUrgentLead,
} from "#app/features/leads/lead.ts";

const LEAD = readUrgentLead(new URLSearchParams("name=Al&email=a@b.co&phone=5550100&deadline=1"));

test.each([
  { name: "李明" },
  { name: "X Æ <A-12>" },
  { name: "𠮷".repeat(100) },
  { email: "o'neil+tag@mail.example.co.uk" },
  { email: `${"a".repeat(250)}@b.co` },
  { phone: "+1 (925) 555-0100 x1" },
  { deadline: "a".repeat(50) },
])("%o is accepted", (change) => {
  expect(checkLead({ ...LEAD, ...change })).toEqual({});
});

test.each([
  { name: "A" },
  { name: "a".repeat(101) },
  { email: "a@b" },
  { email: "a b@c.de" },
  { email: "a@b..co" },
  { email: `${"a".repeat(251)}@b.co` },
  { phone: "555-010" },
  { phone: "1".repeat(21) },
  { deadline: "" },
  { deadline: "a".repeat(51) },
])("%o is refused, at that field alone", (change) => {
  expect(Object.keys(checkLead({ ...LEAD, ...change }))).toEqual(Object.keys(change));
});

test.each([
  ["925 555 0100", true],
  ["+1 (925) 555-0100 x12", true],
  ["1-925-555-0100", true],
  ["+44 20 7946 0000", true],
  ["925 555 010", false],
  ["1 925 555 010", false],
  ["+1 925 555 010", false],
  ["925 555 01000", false],
  ["555-0100", false],
])("whether %s looks whole is %s", (phone, isWhole) => {
  expect(looksLikeWholeNumber(phone)).toBe(isWhole);
});

test("only a message keeps its line breaks, and no field keeps any other control", () => {
  const text = " A\u001B\u0000B\u202E\r\nC\u2028👩‍⚕️ ";
  expect(readContactLead(new URLSearchParams({ name: text, message: text }), [])).toMatchObject({
    name: "A B C 👩‍⚕️",
    message: "A B\nC\n👩‍⚕️",
  });
});
