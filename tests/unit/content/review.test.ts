import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { compileContent } from "#scripts/content/compile.ts";
import { listClaims } from "#scripts/launch/claims.ts";
import { missingReviews } from "#scripts/launch/reviews.ts";
import { renderPack } from "#scripts/review/pack.ts";
import type { Part } from "#scripts/review/part.ts";
import { chooseParts, recordReview } from "#scripts/review/record.ts";
import { copyContent } from "../../support/content-copy.ts";

const review = { by: "Pat Lee, MD", on: "2026-01-05" };

test("a change to signed health text asks for that part again, and a practical change for none", async () => {
  const content = copyContent();
  const compile = () => compileContent(join(content.root, "content"), content.media);
  const edit = (file: string, from: string | RegExp, to: string) =>
    content.edit(`content/${file}`, (text) => {
      expect(text).toMatch(from);
      return text.replace(from, to);
    });
  const { parts, signOff } = (await compile()).review;
  content.edit("content/sign-off.yaml", (source) =>
    recordReview({ source, signOff, parts, chosen: parts, review }),
  );

  edit("clinic.yaml", /phone: .*/, 'phone: "(510) 000-1111"');
  edit("policies.yaml", "24 hours", "two days");
  edit("treatment-prices.yaml", /price: \d+/, "price: 99");
  edit("services/threads.yaml", /^/, "hidden: true\n");
  edit("services/vamp.yaml", /^/, "bookingUrl: https://book.test/vamp\n");
  edit("faqs/toxin.yaml", /alsoAsked:\n/, "$&    - another way to ask\n");
  edit("products.csv", /$/, "New Mist,Dry Skin & Hydration - Mists,$5\n");
  edit("services/fillers.yaml", /(whoShouldWait:\n) {2}- [^>\n].*\n/, "$1");
  edit("faqs/waxing.yaml", /answer: >-\n {4}/, "$&Really. ");
  content.write(
    "content/services/wrap.yaml",
    "{ name: Wrap, description: A wrap., whoShouldWait: [A rash] }",
  );

  const changed = await compile();
  expect(missingReviews(changed.review).toSorted()).toEqual([
    '"Dermal Fillers" (fillers) has changed since Pat Lee, MD read it on 2026-01-05.',
    '"FAQs: Waxing" (faq-waxing) has changed since Pat Lee, MD read it on 2026-01-05.',
    '"Wrap" (wrap) has not been reviewed.',
  ]);
  const services = changed.search.content.services;
  expect(
    services.filter((service) => !Reflect.get(service, "review")).map(({ slug }) => slug),
  ).toEqual(["fillers", "wrap"]);
});

test("the pack leads with injections, holds their warnings, and keeps text as text", async () => {
  const content = copyContent();
  content.edit("content/services/fillers.yaml", (text) =>
    text.replace("whoShouldWait:\n", "$&  - A <b>rash</b>\n"),
  );
  const { folder, review: state } = await compileContent(
    join(content.root, "content"),
    content.media,
  );
  const pack = renderPack({
    clinicName: "Clinic",
    today: review.on,
    parts: state.parts,
    claims: listClaims(folder),
  });
  const places = ["fillers", "faq-safety", "checker-pregnancy", "waxing"].map((id) =>
    pack.indexOf(`<section id="${id}"`),
  );
  expect(places).toEqual(places.toSorted((a, b) => a - b));
  expect(places).not.toContain(-1);
  expect(pack).toContain("A &lt;b&gt;rash&lt;/b&gt;");
  expect(pack).not.toMatch(/undefined|\{\{/);
});

test("a claim keeps its code when it names who must confirm it", async () => {
  const content = copyContent();
  content.write(
    "content/policies.yaml",
    "confirm:\n  - It is so.\n  - { who: lawyer, text: It is so. }",
  );
  const { folder } = await compileContent(join(content.root, "content"), content.media);
  const [plain, named] = listClaims(folder).filter(({ text }) => text === "It is so.");
  expect([plain?.who, named?.who, named?.code]).toEqual(["owner", "lawyer", plain?.code]);
});

const part = (id: string, area: Part["area"]): Part => ({
  id,
  title: id,
  area,
  risk: 0,
  passages: [],
  version: `v-${id}`,
});
const PARTS = [
  part("toxin", "treatments"),
  part("waxing", "treatments"),
  part("faq-safety", "faqs"),
];

test("parts are chosen by name or area, and a slip chooses none", () => {
  expect(chooseParts(PARTS, ["waxing", "faqs"])).toEqual(PARTS.slice(1));
  expect(chooseParts(PARTS, ["waxing", "toxn"])).toEqual({
    error: expect.stringContaining('Did you mean "toxin"'),
  });
});

test("signing one part keeps the file's notes, its codes and an earlier review of a whole area", () => {
  const earlier = { by: "Ana Ruiz, NP", on: "2025-12-01" };
  const source = `# A note\nreviewed:\n  treatments: ${JSON.stringify(earlier)}\nconfirmed: [claim-1]\n`;
  const text = recordReview({
    source,
    signOff: parse(source),
    parts: PARTS,
    chosen: PARTS.slice(0, 1),
    review,
  });
  expect(text).toContain("# A note");
  expect(parse(text).confirmed).toEqual(["claim-1"]);
  expect(parse(text).signed).toEqual({
    toxin: { ...review, version: "v-toxin" },
    waxing: { ...earlier, version: "v-waxing" },
  });
});
