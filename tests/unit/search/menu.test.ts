import { expect, it } from "vitest";
import { notOfferedFaq } from "#scripts/content/generated-faqs.ts";
import { content, faq, searchOver, service } from "./fixture.ts";

const services = [
  ...content.services.filter(({ slug }) => slug !== "toxin"),
  service("toxin", "Toxin Injections", "Softens wrinkles.", { alsoKnownAs: ["Botox"] }),
  service("peptides", "Peptide Therapy", "Soon.", { comingSoon: true }),
];
const notOffered = [
  { name: "chemical peels", alsoKnownAs: ["VI Peel"], nearest: ["threads", "fillers"] },
  { name: "cosmetic surgery", alsoKnownAs: ["facelift"], nearest: [], note: "See a surgeon." },
];
const search = searchOver({
  ...content,
  services,
  notOffered,
  faqs: [
    ...content.faqs,
    faq("Do I need a facelift?", "Perhaps."),
    faq("Which fillers are there, such as Sculptra?", "Ask us.", { service: "fillers" }),
    ...notOffered.map((treatment) => ({ ...notOfferedFaq(treatment, services), url: "/faq" })),
  ],
});
const answer = (query: string) => search(query).results[0]?.answer;

it.each([
  "do you do fillers",
  "Hi, do you guys offer dermal filler?",
  "is filler available",
  "can i get filler here",
])("says yes to %j", (query) => {
  expect(search(query)).toMatchObject({
    results: expect.arrayContaining([expect.objectContaining({ url: "/services/fillers" })]),
  });
  expect(answer(query)).toBe("Yes, we offer Dermal Fillers. Adds volume.");
  expect(search(query).fallbackMessage).toBeUndefined();
});

it("promises no brand, and says nothing of one that the menu does not name", () => {
  expect(answer("do you do botox")).toMatch(/^Yes, we offer Toxin Injections\..*brand/);
  expect(answer("do you do sculptra")).toBe("Ask us.");
});

it("says that a treatment which is coming soon is not offered yet", () => {
  expect(answer("do you offer peptides")).toMatch(/^Not yet/);
});

it.each(["do you do chemical peels", "how much is a vi peel", "chemical peel"])(
  "says no to %j, and shows what is nearest",
  (query) => {
    expect(answer(query)).toBe(
      "No, we do not offer chemical peels. The nearest on our menu are PDO Threads and Dermal Fillers.",
    );
    expect(search(query).services.map(({ name }) => name)).toEqual([
      "PDO Threads",
      "Dermal Fillers",
    ]);
  },
);

it("leaves a mere mention to the FAQs", () => {
  expect(answer("does botox hurt after a chemical peel")).toBe("It is a pinch.");
  expect(answer("do i need a facelift")).toBe("Perhaps.");
  expect(answer("do you do facelifts")).toBe(
    "No, we do not offer cosmetic surgery. See a surgeon.",
  );
});

it("says neither yes nor no to what is in neither list", () => {
  expect(search("do you offer cryotherapy")).toMatchObject({
    results: [],
    fallbackMessage: expect.any(String),
  });
});
