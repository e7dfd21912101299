import { expect, it } from "vitest";
import { choosePicture, explainUnused } from "#scripts/photos/names.ts";

const SHOWN = [
  "hero.svg",
  "services/waxing.svg",
  "services/toxin.jpg",
  "services/glp1.svg",
  "results/lips-1-before.jpg",
];

it.each([
  ["services/waxing.jpg.jpg", 'make its name "services/waxing.jpg"'],
  ["services/waxing.svg.HEIC", 'make its name "services/waxing.heic"'],
  ["Waxing (1).png", 'make its name "services/waxing.png"'],
  ["services/waxing copy 2.jpg", 'make its name "services/waxing.jpg"'],
  ["services/glp-1.webp", 'make its name "services/glp1.webp"'],
  ["services/toxn.png", 'delete "services/toxin.jpg" and make its name "services/toxin.png"'],
  ["services/toxin.png", 'shows "services/toxin.jpg" and not this'],
  ["services/IMG_0001.JPG", 'such as "services/waxing"'],
  ["results/lips-2-before.jpg", "Name it in results.yaml"],
])("an unused %s: %s", (photo, mend) => {
  expect(explainUnused(photo, SHOWN)).toContain(mend);
});

it("a reference shows the photograph that it names, else one of the same name, else the drawing", () => {
  const names = ["a.jpg", "a.png", "a.svg", "B.HEIC", "b.svg", "c.svg", "d.mov"];
  expect(
    ["a.png", "a.svg", "b.svg", "c.jpg", "d.jpg"].map((each) => choosePicture(each, names)),
  ).toEqual(["a.png", "a.jpg", "B.HEIC", "c.svg", undefined]);
});
