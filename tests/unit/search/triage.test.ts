import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SIGNS } from "#app/features/search/triage/warning.ts";
import { searchOver } from "./fixture.ts";

const search = searchOver();

describe("an emergency sign", () => {
  it.each([
    "I can’t breathe",
    "hard to swallow since my botox",
    "troble breething",
    "my vision went blurry",
    "going blind in one eye",
    "i cant see a thing",
    "nose is going grey after filler",
    "swollen tongue",
    "cant see results and cant swallow",
    "cant swallow pills since botox",
    "cant sea out of one eye",
    "flashes in my eye",
    "my lip lost its colour",
    "right arm wont work",
    "call 911",
    "my voice is hoarse and weak",
    "my chin has no color where she injected",
    "itchy all over and lips swelling",
    "knee is hot after the injection",
    "my smile is suddenly crooked",
    "one pupil is bigger than the other",
    "the filler hit an artery",
    "my chin is pasty and cold",
    "cant keep water down",
    "itchy and woozy after my shot",
    "the left side of his face is slack",
    "fever and chills after my injection",
    "trubble breething",
    "can botox cause this, my throat is closing",
    "had a stroke last year and think im having another",
    "my older brothers face is drooping",
    "skin on my nose is completely black",
    "horrendous pain after filler",
    "really bad stomach pain on ozempic",
    "my arms don't work after botox",
    "my throte is closing",
    "what is happening lip turned white",
    "my calf is swollen and painful after my knee injection",
    "can not breathe",
    "vomiting since the shot and now there is blood in it",
    "can you help i cant swallow",
    "what should i do if my lip turns white",
    "had filler two years ago and now my vision is blurry",
    `${"My cheeks were puffy and a little tender, which I was told to expect. ".repeat(4)}Now my face is drooping and my arm is weak`,
  ])("sends %j to 911 and sells nothing", (query) => {
    const { emergencyMessage, fallbackMessage, results, services, products } = search(query);
    expect(emergencyMessage).toContain("911");
    expect(emergencyMessage).not.toMatch(/book/i);
    expect(results[0]?.question).toBe("Which symptoms are an emergency?");
    expect([fallbackMessage, services, products]).toEqual([undefined, [], []]);
  });

  it.each([
    "does botox hurt",
    "swollen lips after filler",
    "can't see any difference after botox",
    "my hair is turning gray",
    "im black and going to get laser",
    "does a chest wax hurt",
    "i have a sore throat, can i come in",
    "i have pale skin, can i get filler",
    "does filler help dark circles",
    "i faint with needles",
    "hot tub after a knee injection",
    "i had a stroke years ago, can i get botox",
    "black and blue from filler",
    "my face is drooping with age",
    "cant see the calendar",
    "several days of pain after threads",
    "lump after filler, no fever or blanching",
  ])("does not fire on %j", (query) => {
    expect(search(query).emergencyMessage).toBeUndefined();
  });

  it.each([
    [
      ["my lip", "the tip of my nose", "her forehead"],
      ["is turning", "went", "is getting really"],
      ["white", "bluish", "purple", "ashen"],
    ],
    [
      ["i cant", "i can barely", "im struggling to", "its so hard to"],
      ["breathe", "swallow", "speak", "see", "get air"],
      ["", "after botox"],
    ],
    [
      ["my throat", "my tongue"],
      ["is", "feels"],
      ["swollen", "tight", "thick"],
    ],
    [
      ["my arm", "my leg", "one side of my face"],
      ["is", "went"],
      ["numb", "weak", "limp"],
    ],
  ])("warns of every mix of %j, %j and %j", (starts, middles, ends) => {
    const queries = starts.flatMap((a) =>
      middles.flatMap((b) => ends.map((c) => `${a} ${b} ${c}`)),
    );
    expect(queries.filter((query) => !search(query).emergencyMessage)).toEqual([]);
  });
});

describe("whom to call first", () => {
  it.each([
    "i want to hurt myself since starting ozempic",
    "i dont want to be here anymore",
    "id rather be dead than look like this",
    "sucidal thoughts on wegovy",
    "quiero morir",
  ])("is 988 for %j, with no other answers", (query) => {
    const { helpline, emergencyMessage, results } = search(query);
    expect(helpline).toBe("988");
    expect(emergencyMessage).toMatch(/^[^.]*988.*911/);
    expect(results.map(({ question }) => question)).toEqual(["Which symptoms are an emergency?"]);
  });

  it.each([
    "i accidentally took double my semaglutide dose",
    "injected 50 units instead of 5 of tirzepatide",
    "my toddler swallowed some retinol serum",
    "my little boy found my pen and injected himself",
    "me puse doble dosis de ozempic",
  ])("is Poison Control for %j", (query) => {
    expect(search(query)).toMatchObject({
      helpline: "poison-control",
      emergencyMessage: expect.stringMatching(/^[^.]*1-800-222-1222.*911/),
    });
  });

  it("is not Poison Control for a look that is overdone", () => {
    expect(search("i think she injected too much filler").helpline).toBeUndefined();
  });
});

describe("any other report", () => {
  it.each([
    "swollen lips after filler",
    "my eyelid is drooping",
    "hiccups since wegovy",
    "everything tastes like tin foil",
    "my chin went wonky after botox",
    "when will this lump go away",
    "is this normal",
    "had threads on monday, can I fly? there is a string by my ear",
    "she hasnt been herself since the shots",
    "feel hollow on the weekly shots",
  ])("gives %j the care card, whether or not it names a listed symptom", (query) => {
    const { careMessage, emergencyMessage, warningSigns } = search(query);
    expect([careMessage, emergencyMessage]).toEqual([expect.any(String), undefined]);
    expect(warningSigns?.sameDay).not.toEqual([]);
  });

  it.each([
    "the tip of my nose is dark after filler",
    "my eye went funny after filler",
    "retching all night on mounjaro",
  ])("gives %j one of the two warnings", (query) => {
    const { careMessage, emergencyMessage } = search(query);
    expect(careMessage ?? emergencyMessage).toBeDefined();
  });

  it("lists the named treatment's own signs, above its answers", () => {
    const { warningSigns, results } = search("swelling since my juvederm");
    expect(warningSigns).toEqual({
      emergency: ["Skin that turns white"],
      sameDay: ["A warm lump"],
    });
    expect(results[0]?.question).toBe("How much swelling follows filler?");
  });

  it("lists the general signs for a treatment that has none", () => {
    expect(search("sore since my threads").warningSigns).toEqual(
      search("i feel awful").warningSigns,
    );
  });

  it("is not made harmless by a harmless sentence before or after it", async () => {
    const harmless = fc.constantFrom(
      "How much is Botox?",
      "I want to book.",
      "Hi there.",
      "I had acne years ago.",
    );
    const report = fc.constantFrom(
      "My lip is swollen.",
      "I cant breathe.",
      "I had filler and it is weird.",
    );
    await fc.assert(
      fc.property(
        fc.array(harmless, { maxLength: 4 }),
        report,
        fc.array(harmless, { maxLength: 4 }),
        (before, middle, after) => {
          const alone = search(middle);
          const amid = search([...before, middle, ...after].join(" "));
          expect(amid.emergencyMessage).toBe(alone.emergencyMessage);
          expect(amid.emergencyMessage ?? amid.careMessage).toBeDefined();
        },
      ),
    );
  });
});

describe("a question, a goal or a past condition", () => {
  it.each([
    "does botox hurt",
    "can filler cause blindness",
    "can botox cause trouble breathing",
    "i want bigger lips but im allergic to lidocaine",
    "i cant see any available times",
    "can laser get rid of white patches",
    "can i get filler after a stroke",
    "i had a seizure years ago, is laser ok",
    "i have dark circles and droopy eyelids, what would help",
    "had botox in my forehead yesterday, can i go to the gym",
    "im scared of the pain",
    "botox aftercare",
    "mortgage rates",
    "cuánto cuesta el botox",
  ])("gives %j no warning", (query) => {
    const { careMessage, emergencyMessage } = search(query);
    expect([careMessage, emergencyMessage]).toEqual([undefined, undefined]);
  });
});

describe("in Spanish", () => {
  it.each([
    "no puedo respirar",
    "tengo el labio blanco",
    "veo borroso después del relleno",
    "dolor de pecho",
    "se desmayó",
  ])("sends %j to 911, in Spanish", (query) => {
    expect(search(query)).toMatchObject({
      language: "es",
      emergencyMessage: expect.stringContaining("llame al 911"),
    });
  });

  it("gives a lesser symptom the care card in Spanish, and corrects no word", () => {
    const { language, warningSigns, correctedQuery } = search("me duele la cara después del botox");
    expect([language, correctedQuery]).toEqual(["es", undefined]);
    expect(warningSigns?.emergency[0]).toContain("respirar");
  });

  it.each(["severe pain", "no color in my lip", "terrible headache", "fever 103"])(
    "leaves %j in English",
    (query) => {
      expect(search(query)).toMatchObject({
        emergencyMessage: expect.stringContaining("call 911"),
      });
    },
  );
});

it.each(Object.values(SIGNS).flatMap(({ emergency }) => emergency))(
  "takes its own general sign %j for an emergency",
  (line) => {
    expect(search(line).emergencyMessage).toBeDefined();
  },
);
