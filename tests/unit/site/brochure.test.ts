import * as fc from "fast-check";
import { expect, test } from "vitest";
import { layOutPanels } from "#app/features/brochure/panels.ts";

const menuOf = (lengths: number[]) =>
  lengths.map((length, i) => ({
    title: `G${i}`,
    services: Array.from({ length }, (_, j) => ({
      name: `S${i}.${j}`,
      shortDesc: "A description that takes two lines of a panel, as most do.",
      price: "$100",
    })),
  }));

const titles = (lengths: number[]) =>
  layOutPanels(menuOf(lengths)).map((panel) => panel.map(({ title }) => title));

test("groups that fit are shared evenly, whole and in order", () => {
  expect(titles([3, 6, 3, 6, 1])).toEqual([["G0", "G2"], ["G1", "G4"], ["G3"]]);
});

test("a long group flows on to the next panel", () => {
  expect(titles([14, 2])).toEqual([["G0"], ["G0, continued"], ["G0, continued", "G1"]]);
});

test("any menu is laid out whole, on whole sides, with no panel overfull", async () => {
  await fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 25 }), { maxLength: 8 }), (lengths) => {
      const panels = layOutPanels(menuOf(lengths)).map((panel) =>
        panel.flatMap(({ services }) => services),
      );
      const names = menuOf(lengths).flatMap(({ services }) => services.map(({ name }) => name));
      expect(
        panels
          .flat()
          .map(({ name }) => name)
          .toSorted(),
      ).toEqual(names.toSorted());
      expect(panels.length % 3).toBe(0);
      expect(Math.max(...panels.map(({ length }) => length))).toBeLessThanOrEqual(8);
    }),
  );
});
