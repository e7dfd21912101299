import { expect, test } from "vitest";
import { parse } from "yaml";
import * as fc from "fast-check";
import { describeMistakes } from "#editor/checks/describe.ts";
import { inspect } from "#editor/checks/inspect.ts";
import { findPictureFault } from "#editor/checks/picture-fault.ts";
import { formatOf } from "#editor/forms/format.ts";
import { formOf } from "#editor/forms/forms.ts";
import { mergeYaml } from "#editor/git/merge-yaml.ts";
import { openFolder, listFiles } from "#scripts/content/disk-folder.ts";
import { readYaml } from "#scripts/content/yaml/read-yaml.ts";
import sharp from "sharp";
import { copyContent } from "../../support/content-copy.ts";

test("every file that the owner owns has a form, and compiles the same after passing through it", async () => {
  const content = copyContent();
  const before = await content.compile();
  const owned = listFiles("content").filter((name) => !/^(images|checker|search)\//.test(name));
  expect(owned.filter((name) => !formOf(name))).toEqual([]);

  for (const name of owned) {
    const form = formOf(name);
    if (!form?.schema) continue;
    const { fromFile, toFile } = formatOf(form);
    // Written afresh, so that nothing survives merely by being left alone.
    content.edit(`content/${name}`, (text) => mergeYaml("", parse(toFile(fromFile(text)))));
  }
  expect(await content.compile()).toEqual(before);
});

test("a save keeps comments, and follows an item that has moved", () => {
  const source =
    "# Top\nshow: true # Why\nitems:\n  # First\n  - name: A\n    price: 1\n  - name: B\n    price: 2\n";
  const data = {
    items: [
      { price: 3, name: "B" },
      { name: "A", price: 1 },
    ],
    show: false,
  };
  const merged = mergeYaml(source, data);
  expect(parse(merged)).toEqual(data);
  expect(merged).toMatch(/^# Top\nshow: false # Why\n[^]*# First[^]*name: A/);
  expect(mergeYaml(source, parse(source))).toBe(source);
  expect(mergeYaml("# Only notes\n", [{ name: "A" }])).toContain("# Only notes");
});

test("whatever is typed into a form is read back whole, with no complaint", async () => {
  const symbols = fc.constantFrom(
    "#",
    " # 4",
    "!",
    ": ",
    "- ",
    '"',
    "'",
    "“",
    "”",
    "\\",
    "{{toxin.lasts}}",
    "no",
    "null",
    "007",
    "1,200",
    "é",
    "a",
    " ",
    "[",
    "&",
    "*",
  );
  const typed = fc.array(symbols, { minLength: 1, maxLength: 6 }).map((parts) => parts.join(""));
  await fc.assert(
    fc.property(typed, typed, (text, item) => {
      const data = { street: text, rows: [{ name: item }], list: ["Old", item] };
      const read = readYaml(
        mergeYaml("street: Old\nrows:\n  - { name: Old }\nlist: [Old]\n", data),
      );
      expect(read).toMatchObject({ data, faults: [], cuts: [] });
    }),
  );
});

test("a line break typed into a form becomes the space that the site would show", () => {
  const form = formOf("policies.yaml");
  expect(form && formatOf(form).toFile({ payment: "Cash.\n\nCards.", deposits: "" })).toBe(
    '{"payment":"Cash. Cards."}',
  );
});

test("a change that breaks another file is named by that form's labels", () => {
  const folder = openFolder("content");
  const snapshot = new Map(
    listFiles("content").map((name) => [name, folder.bytes(name) ?? new Uint8Array()]),
  );
  snapshot.set(
    "reviews.yaml",
    new TextEncoder().encode("- { name: Ana, rating: 9, text: Kind., date: May }"),
  );
  snapshot.delete("images/services/waxing.svg");
  expect(describeMistakes(inspect(snapshot).problems, snapshot).split("\n\n")).toEqual([
    "Nothing was saved.",
    "Reviews › “Ana” › Stars, from 1 to 5: This is too large. Use at most 5.",
    expect.stringMatching(/^Treatments › Waxing › Photo › Photo: There is no picture/),
  ]);
});

test("only a photograph with no metadata may be committed", async () => {
  const photo = () => sharp({ create: { width: 8, height: 8, channels: 3, background: "tan" } });
  const exif = { IFD3: { GPSLatitudeRef: "N" } };
  expect(findPictureFault("images/a.webp", await photo().webp().toBuffer())).toBeUndefined();
  expect(
    findPictureFault("images/a.webp", await photo().withExif(exif).webp().toBuffer()),
  ).toBeDefined();
  expect(findPictureFault("images/a.webp", await photo().jpeg().toBuffer())).toBeDefined();
  expect(
    findPictureFault("images/a.jpg", await photo().withExif(exif).jpeg().toBuffer()),
  ).toBeDefined();
});
