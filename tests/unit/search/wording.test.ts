import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { openFolder } from "#scripts/content/disk-folder.ts";
import { readWording } from "#scripts/content/read-search.ts";
import { serviceCheck } from "#scripts/content/references.ts";

function problemsIn(file: string, text: string) {
  const root = mkdtempSync(join(tmpdir(), "search-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  cpSync("content/search", join(root, "search"), { recursive: true });
  writeFileSync(join(root, "search", file), text);
  const folder = openFolder(root);
  readWording({ folder, isService: serviceCheck(["toxin"]) });
  return folder.problems;
}

function problemsWith(synonyms: string) {
  return problemsIn("synonyms.yaml", `${synonyms}\ngeneralWords: []\ntwoMeanings: wax`);
}

it("names the line of a danger sign whose list does not exist", () => {
  const text = "lists:\n  unable: cant\nsigns:\n  - words: breathe\n    near: (unabel)";
  expect(problemsIn("danger-signs.yaml", text)).toContainEqual(
    expect.objectContaining({ line: 5, message: expect.stringContaining("unable") }),
  );
});

it("names the line of synonyms for a service that does not exist", () => {
  expect(problemsWith("treatments:\n  toxn: botox\nclinicWords: []")).toMatchObject([
    { file: "search/synonyms.yaml", line: 2, message: expect.stringContaining("toxin") },
  ]);
});

it("says how to mend a stray comma", () => {
  expect(problemsWith("treatments: {}\nclinicWords:\n  - acne, zit,")).toMatchObject([
    { line: 3, message: expect.stringContaining("comma") },
  ]);
});

it("still reads the lists that older content holds", () => {
  const files = {
    "everyday-words.yaml": "ignored: a, the\nbackground: sister\notherSubjects: car, laser tag",
    "question-kinds.yaml": "pain:\n  phrases: hurt\n  hints: sore",
    "danger-signs.yaml":
      "generalQuestions: cause\nlists:\n  unable: cant\nsigns:\n  - words: see\n    near: (unable), blurry",
  };
  for (const [file, text] of Object.entries(files)) {
    expect(problemsIn(file, text).filter((problem) => problem.file.endsWith(file))).toEqual([]);
  }
});
