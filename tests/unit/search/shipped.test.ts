import { expect, it } from "vitest";
import { faqs } from "#app/catalog/faqs.server.ts";
import { search as searchOrRefuse } from "#app/features/search/search.server.ts";

function search(query: string) {
  const response = searchOrRefuse(query);
  if ("error" in response) throw new Error(response.error);
  return response;
}

it("keeps the phrasings out of the FAQs that pages are given", () => {
  expect(faqs.filter((faq) => "alsoAsked" in faq)).toEqual([]);
});

it("finds each shipped FAQ by its own question, in the built index", () => {
  const lost = faqs.filter(
    ({ question, url }) => !search(question).results.some((found) => found.url === url),
  );
  expect(lost.map(({ question }) => question)).toEqual([]);
});

it.each([
  ["I hate my botox", /unhappy/],
  ["can i get filler after a stroke", /Who should not get fillers/],
  ["is chest hair removal painful", /(laser hair removal|waxing) hurt/],
  ["i want bigger lips but im allergic to lidocaine", /allergies/],
  ["i cant see any available times", /How do I book/],
  ["free consulation", /consultation free/],
  ["can filler move", /migrate/],
  ["flying after injections", /fly/],
  ["does laser affect fertility", /fertility/],
  ["can laser give you cancer", /cause cancer/],
  ["how often microneedling", /How often should I have microneedling/],
  ["dermaroller at home", /home derma rollers/],
  ["lip flip", /lip flip/],
  ["led therapy", /LED/],
  ["a spot that bleeds and will not heal", /mole/],
  ["what is osmosis", /products do you carry/],
  ["botox", /^What is Botox/],
  ["glp1", /^What is GLP-1/],
  ["pregnant", /treatments while pregnant/],
  ["prices", /How much do treatments cost/],
  ["lip filler price", /Fillers: what does it cost/],
  ["nauseous after botox", /side effects of Botox/],
  ["what to avoid the week before filler", /prepare for a filler/],
  ["how long until my filler looks good", /final filler results/],
  ["botox and filler the same day", /combine/],
  ["need to drop 25 pounds", /weight/],
  ["i get keloids", /keloids/],
  ["can my husband get treated", /treat men/],
  ["do you guys take insurance", /insurance/],
  ["my skin is so dry", /dry, dull/],
  ["missed appt", /missed my appointment/],
  ["im 17", /How old/],
  ["sun after filler", /aftercare for fillers/],
  ["botox while pregnant", /while pregnant/],
  ["can i wear my glasses after filler", /aftercare for fillers/],
  ["botocks", /^What is Botox/],
  ["sick of spider veins", /spider veins/],
  ["anti ageing", /wrinkles|anti-aging/],
  ["bruising from threads", /(downtime for|side effects of) PDO|bruise/],
])("leads %j with %s", (query, question) => {
  expect(search(query).results[0]?.question).toMatch(question);
});

it.each(["can i bring my dog", "car insurance quote", "cost of a new roof"])(
  "has no answer for %j",
  (query) => {
    expect(search(query)).toMatchObject({ results: [], fallbackMessage: expect.any(String) });
  },
);

it.each(["thread count sheets", "wood filler", "filler words", "laser printer toner"])(
  "does not claim to answer %j, which only shares a treatment's name",
  (query) => {
    expect(search(query).fallbackMessage).toBeDefined();
  },
);

it("calls a doubtful match weak, and a plain one not", () => {
  const doubtful = search("should I be chatting during my facial");
  expect(doubtful.results).not.toEqual([]);
  expect(doubtful.fallbackMessage).toContain("may not");
  for (const query of ["botox", "how long does filler last"])
    expect(search(query).fallbackMessage).toBeUndefined();
});

it.each([
  ["do you do chemical peels", /^No, .*nearest/],
  ["do you offer IV therapy", /^No, .*NAD/],
  ["do you do massages", /^No, /],
  ["do you do botox", /^Yes, /],
])("answers %j plainly", (query, answer) => {
  expect(search(query).results[0]?.answer).toMatch(answer);
});
