import { expect, test } from "vitest";
import { makePlan } from "#app/features/finder/plan.ts";
import { createSearch } from "#app/features/search/create-search.ts";
import { copyContent } from "../../support/content-copy.ts";

async function compileHiding(...slugs: string[]) {
  const content = copyContent();
  for (const slug of slugs)
    content.edit(`content/services/${slug}.yaml`, (text) => `hidden: true\n${text}`);
  const compiled = await content.compile();
  return { ...compiled, ask: createSearch(compiled.search, compiled.searched).search };
}

test("a hidden treatment leaves every list, plan and answer, but its warnings stay", async () => {
  const { services, listing, finder, faqs, team, acne, home, notes, ask } = await compileHiding(
    "fillers",
    "dermaplaning",
    "microchanneling",
  );
  const published = JSON.stringify({ services, groups: listing.groups, finder, faqs, team, acne });
  expect(published).not.toMatch(
    /services\/(fillers|dermaplaning|microchanneling)|"service":"(fillers|dermaplaning|microchanneling)"/,
  );
  expect(
    JSON.stringify([listing.groups, team, services.map(({ related }) => related)]),
  ).not.toMatch(/fillers/);

  const questions = faqs.map(({ question }) => question);
  expect(questions).not.toContain("What helps with hollow cheeks, thin lips or lost volume?");
  expect(questions).toContain("Should I tip?");
  expect(home.promo).toBeUndefined();
  expect(notes).toContainEqual(
    expect.stringMatching(/^promo.yaml:\d+ .*left out while "dermaplaning"/),
  );
  expect(notes).toContainEqual(expect.stringMatching(/^pages.yaml:\d+ .*still names "fillers"/));

  for (const query of ["do you offer lip filler", "how much is juvederm", "dermaplaning"]) {
    expect(ask(query), query).toMatchObject({
      results: [{ answer: expect.stringContaining("not on our menu") }],
      services: [],
    });
  }
  const emergency = ask("my lip turned white after filler");
  expect(emergency.emergencyMessage).toContain("911");
  expect(emergency.results[0].answer).toContain("911");
  expect(ask("i have a lump after my filler").warningSigns.emergency.join()).toMatch(/filler/);

  const plan = (concern: string, priority: string) =>
    makePlan(
      finder,
      finder.concerns.find(({ id }) => id === concern),
      finder.priorities.find(({ id }) => id === priority),
      (key) => key === "toxin",
    ).choices.map(({ treatment }) => treatment);
  expect(plan("event-fast", "glow")).toEqual(["toxin", "glo2facial"]);
  expect(plan("volume", "budget")).toEqual([]);
});

test("a name that two treatments share stays with the one that is shown", async () => {
  const { ask } = await compileHiding("joint-therapy");
  expect(ask("how much is prp").results[0].question).toMatch(/^Hair Restoration/);
  expect(ask("do you do knee injections").results[0].answer).toContain("not on our menu");
});
