import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { copyContent } from "../../support/content-copy.ts";

const PAIR = {
  service: "fillers",
  procedure: "Lip filler",
  shows: "patient",
  consent: { signed: "2026-01-05", record: "Form 14" },
  before: "team/sample-1.svg",
  after: "team/sample-2.svg",
};
const lines = (...items: object[]) => items.map((item) => `- ${JSON.stringify(item)}`).join("\n");
const matching = (...patterns: RegExp[]) =>
  patterns.map((pattern) => expect.stringMatching(pattern));

test("each mistake in prices, hours, policies, staff and results gets its file, line and mend", async () => {
  const content = copyContent();
  content.write(
    "content/treatment-prices.yaml",
    `prices:
  - { service: toxin, name: Botox, price: as low as $12, per: unit }
  - { service: toxin, name: Xeomin, price: 12, per: unit and up }
  - { service: botox, name: Dysport, price: 4-6 }
  - { service: waxing, name: Brows }`,
  );
  content.write(
    "content/visit.yaml",
    `hours:
  { monday: 9-5, tuesday: 9, wednesday: closed, thursday: closed, friday: closed, saturday: closed }
closures:
  - { from: 2027-02-30 }
  - { from: 2027-03-02, to: 2027-03-01 }`,
  );
  content.write("content/policies.yaml", "payment: Cash.\ngiftcards: Yes.");
  content.write(
    "content/results.yaml",
    lines(
      { ...PAIR, procedure: undefined },
      { ...PAIR, consent: undefined },
      { ...PAIR, consent: true },
      { ...PAIR, shows: undefined },
      { ...PAIR, consent: { signed: "2999-01-01", record: " " } },
      { ...PAIR, after: "results/none.jpg" },
    ),
  );
  const staff = {
    name: "A",
    title: "B",
    credentials: "Esthetician",
    bio: "C",
    image: { file: "hero.svg", alt: "D" },
  };
  content.write("content/team.yaml", lines({ ...staff, performs: ["waxing", "candela-laser"] }));
  content.edit("content/clinic.yaml", (text) =>
    text.replace(/(responsiblePhysician:).*/, "$1 Maria Lopez, RN"),
  );
  content.edit("content/promo.yaml", (text) => `starts: 2027-02-02\nends: 2027-02-01\n${text}`);
  content.write(
    "content/faqs/new.yaml",
    lines({ question: "Cheap?", answer: "It is $9 and up.", category: "Pricing" }),
  );

  expect(await content.mistakes()).toEqual(
    matching(
      /^clinic.yaml:\d+ responsiblePhysician: .*MD or DO/,
      /^faqs\/new.yaml:1 .*does not allow "\$9 and up"/,
      /^policies.yaml:2 .*Did you mean "giftCards"/,
      /^promo.yaml:2 ends: This is before `starts`/,
      /^results.yaml:1 item 1 > procedure: Say what was done/,
      /^results.yaml:2 item 2 > consent: Record the written consent/,
      /^results.yaml:3 item 3 > consent: Record the written consent/,
      /^results.yaml:4 item 4 > shows: Write "patient" if/,
      /^results.yaml:5 .*signed: This is in the future/,
      /^results.yaml:5 .*record: Say where/,
      /^results.yaml:6 .*no picture "results\/none.jpg"/,
      /^team.yaml:1 .*"candela-laser" is a medical procedure/,
      /^treatment-prices.yaml:2 .*price: California does not allow "as low as \$12"/,
      /^treatment-prices.yaml:3 .*per: California does not allow "and up"/,
      /^treatment-prices.yaml:4 .*"botox" is not a service/,
      /^treatment-prices.yaml:4 .*price: Write one exact amount/,
      /^treatment-prices.yaml:5 .*price: Write one exact amount/,
      /^visit.yaml:1 hours > sunday: Write hours like/,
      /^visit.yaml:2 hours > monday: "9-5" cannot be read/,
      /^visit.yaml:2 hours > tuesday: Write hours like/,
      /^visit.yaml:4 .*year-month-day/,
      /^visit.yaml:5 .*to: This is before `from`/,
    ),
  );
});

test("a fact that is given twice is refused", async () => {
  const content = copyContent();
  const price = { service: "holistic-consultation", name: "Talk", price: 0 };
  content.write(
    "content/treatment-prices.yaml",
    `prices:\n${lines(price, { ...price, price: 5 })}`,
  );
  content.write(
    "content/visit.yaml",
    `closures:\n${lines({ from: "2027-01-01", to: "2027-01-03" }, { from: "2027-01-03", hours: "9am-noon" })}`,
  );
  content.write("content/results.yaml", lines({ ...PAIR, after: PAIR.before }));
  expect(await content.mistakes()).toEqual(
    matching(
      /^results.yaml:1 .*same picture/,
      /^services\/holistic-consultation.yaml:\d+ facts > cost: /,
      /^treatment-prices.yaml:3 .*has a price already/,
      /^visit.yaml:3 .*other hours/,
    ),
  );
});

test("FAQs quote what the owner has given, and say to ask for the rest", async () => {
  const content = copyContent();
  rmSync(join(content.root, "content/treatment-prices.yaml"));
  content.write("content/policies.yaml", "deposits: Call {{clinic.phone}} to leave 3 acorns.");
  content.write("content/visit.yaml", "sample: true\nparking: Park by the oak.");
  content.write("content/team.yaml", "# Nobody yet");
  const { faqs, site } = await content.compile();
  const answer = (words: RegExp) => faqs.find(({ question }) => words.test(question));

  expect(answer(/pay a deposit/).answer).toContain(`Call ${site.clinic.phone} to leave 3 acorns.`);
  expect(answer(/pay a deposit/).sample).toBeUndefined();
  expect(answer(/where do I park/)).toMatchObject({
    answer: expect.stringContaining("by the oak"),
    sample: true,
  });
  for (const words of [
    /your hours/,
    /gift card/,
    /forms of payment/,
    /cancel or/,
    /memberships/,
    /Who does the/,
    /treatments cost/,
    /before-and-after/,
  ]) {
    expect(answer(words).answer).toMatch(/ask|call or text/i);
    expect(answer(words).sample).toBeUndefined();
  }
  expect(answer(/before-and-after/).link).toBeUndefined();
});

test.each([
  ["Pat Lee, MD", "2026-01-05", true],
  ["Pat Lee, MD", "2999-01-05", false],
  ["Jordan Sample, MD", "2026-01-05", false],
])("a review by %s on %s is shown: %s", async (by, on, isShown) => {
  const content = copyContent();
  content.write("content/sign-off.yaml", JSON.stringify({ reviewed: { treatments: { by, on } } }));
  expect((await content.compile()).services[0].review).toEqual(isShown ? { by, on } : undefined);
});

test("a likely slip gets a word: an injection not marked as one, a past promo, a lost minus", async () => {
  const content = copyContent();
  content.write(
    "content/services/plump.yaml",
    "{ name: Plump Injections, description: New., whoShouldWait: [A rash] }",
  );
  content.edit("content/promo.yaml", (text) => `ends: 2020-01-01\n${text}`);
  expect((await content.compile()).notes).toEqual(
    expect.arrayContaining(
      matching(/^services\/plump.yaml:1 .*injectable/, /^promo.yaml:1 .*past/),
    ),
  );
  content.write("content/visit.yaml", "coordinates: { latitude: 37, longitude: 122 }");
  content.edit("content/team.yaml", (text) => text.replace("waxing,", "plump,"));
  expect(await content.mistakes()).toEqual(
    matching(/^team.yaml.*"plump" is a medical/, /^visit.yaml:1 .*minus/),
  );
});
