import { expect, test } from "vitest";
import { services } from "#app/catalog/services.server.ts";
import { team } from "#app/catalog/team.server.ts";
import { formatPrice } from "#app/catalog/treatment-price.ts";
import { search } from "#app/features/search/search.server.ts";

function first(query: string) {
  const response = search(query);
  return "results" in response ? response.results[0] : undefined;
}

test.each(services.filter(({ prices }) => prices.length > 0))(
  "$name is asked for its prices",
  ({ name, path, prices }) => {
    for (const query of [
      `how much is ${name}`,
      `${name} price`,
      `what do you charge for ${name}?`,
    ]) {
      const answer = first(query);
      expect(answer?.url, query).toBe(`${path}#prices`);
      for (const price of prices) expect(answer?.answer).toContain(formatPrice(price));
    }
  },
);

test.each([
  ["how much is botox", "toxin"],
  ["botx cost per unit", "toxin"],
  ["what's a brazilian wax going to run me", "waxing"],
  ["how much would a syringe of juvederm be", "fillers"],
  ["how much is half a syringe", "fillers"],
  ["ozempic monthly price", "glp1"],
])("%s gets the prices of %s", (query, slug) => {
  expect(first(query)?.url).toBe(`/rejuvenate/services/${slug}#prices`);
});

test.each([
  "how much botox do i need",
  "how much does botox hurt",
  "how much weight will i lose on semaglutide",
  "does insurance cover the cost of botox",
  "can i use my hsa to pay for laser",
])("%s is no question of price", (query) => {
  expect(first(query)?.url).toContain("/faq");
});

test.each(team)("$name is found by name", ({ name, id }) => {
  const [given = ""] = name.split(" ");
  for (const query of [
    name,
    `who is ${name}`,
    given,
    `can i see ${given}?`,
    `is ${given} licensed`,
  ]) {
    expect(first(query)?.link?.url, query).toBe(`/rejuvenate/team#${id}`);
  }
});
