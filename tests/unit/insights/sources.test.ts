import * as fc from "fast-check";
import { expect, test } from "vitest";
import { withTags } from "#app/features/insights/browser/booking-tags.ts";
import { classifySource, sourceLabel } from "#app/features/insights/sources.ts";

test.each([
  ["", "", "direct"],
  ["instagram", "", "instagram"],
  [" IG_Story ", "", "instagram"],
  ["", "l.instagram.com", "instagram"],
  ["google-business", "www.google.com", "google-business"],
  ["Google My Business", "", "google-business"],
  ["", "www.google.com", "google"],
  ["", "www.google.co.uk", "google"],
  ["", "com.google.android.googlequicksearchbox", "google"],
  ["", "mail.google.com", "email"],
  ["", "com.google.android.gm", "email"],
  ["", "gemini.google.com", "ai"],
  ["chatgpt.com", "", "ai"],
  ["", "duckduckgo.com", "search"],
  ["newsletter", "l.facebook.com", "email"],
  ["spring-sale", "l.facebook.com", "facebook"],
  ["spring-sale", "blog.example.org", "other-tag"],
  ["igloo", "", "other-tag"],
  ["constructor", "", "other-tag"],
  ["", "notinstagram.com", "other-site"],
  ["", "google.com.example.org", "other-site"],
])("the tag %j from %j is the source %s", (tag, host, source) => {
  expect(classifySource(tag, host)).toBe(source);
});

test("any tag and referrer give a source that has a label", async () => {
  await fc.assert(
    fc.property(fc.string({ unit: "binary" }), fc.oneof(fc.domain(), fc.string()), (tag, host) => {
      const source = classifySource(tag, host);
      expect(sourceLabel(source)).not.toBe(source);
    }),
  );
});

const TAGS = new URLSearchParams({ utm_source: "ig", utm_campaign: "a&b #1" });
const ADDED = "utm_source=ig&utm_campaign=a%26b+%231";

test.each([
  ["https://b.example/go", `https://b.example/go?${ADDED}`],
  ["https://b.example/?a=x%20y&flag#/s?id=2", `https://b.example/?a=x%20y&flag&${ADDED}#/s?id=2`],
  [
    "https://b.example/?utm_source=web",
    "https://b.example/?utm_source=web&utm_campaign=a%26b+%231",
  ],
])("%s keeps what it has and gains the tags once", (link, tagged) => {
  expect(withTags(link, TAGS)).toBe(tagged);
  expect(withTags(tagged, TAGS)).toBe(tagged);
  expect(withTags(link, new URLSearchParams())).toBe(link);
});
