import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { z } from "zod";
import { faqFileSchema } from "#app/catalog/schemas/faq.ts";
import { day, slug, text } from "#app/catalog/schemas/fields.ts";
import { treatmentPricesSchema } from "#app/catalog/schemas/treatment-prices.ts";
import type { Problem } from "#scripts/content/problem.ts";
import { oneOf } from "#scripts/content/references.ts";
import { type Findings, YamlFile } from "#scripts/content/yaml-file.ts";
import "../../support/seed.ts";

const page = z.strictObject({
  title: text.optional(),
  text: text.optional(),
  terms: text.optional(),
  zip: z.coerce.string().optional(),
  service: slug.optional(),
  day: day.optional(),
  show: z.boolean().optional(),
  row: z.strictObject({ name: text }).optional(),
  benefits: z.array(text).optional(),
  keywords: z.array(text).optional(),
  paragraphs: z.array(text).optional(),
});

const shown = (found: Problem[]) => found.map(({ line, message }) => `${line}: ${message}`);

function read<Schema extends z.ZodType>(source: string, schema: Schema) {
  const findings: Findings = { problems: [], notes: [] };
  const data = new YamlFile("a.yaml", source, findings).parse(schema);
  return { data, problems: shown(findings.problems), notes: shown(findings.notes) };
}

const refusal = (message: RegExp) => [expect.stringMatching(message)];

describe("a slip is refused once, with its line and mend", () => {
  test.each([
    ["text: 100 Sample Street, Suite # 4", /^1: .*"# 4" would be lost.*put quotes/],
    ["text: Keep our phone # handy", /^1: .*"# handy" would be lost/],
    ["text: Come upstairs. # 4 is our door", /^1: .*would be lost/],
    ["text: #1 in town", /^1: .*"#1 in town" would be lost/],
    ["text: #1 in town\n  for facials", /^1: .*would be lost/],
    ['text: "Best" #1 in town', /^1: .*would be lost/],
    ["text: Come to suite\n  #4 upstairs", /^2: .*"#4 upstairs" would be lost/],
    ["text: >-\n    Come to suite\n  # 4 upstairs", /^3: .*would be lost/],
    ["text: >-\n  Come in.\n  # check this with Pat\n  Sit down.", /^3: .*would be published/],
    ["text: !Important wait four hours.", /^1: .*"!" would lose its first word/],
    ["text: ! Wait four hours.", /^1: .*"!" would lose/],
    ["text: &more to come", /^1: .*"&" would lose/],
    ["title: A\ntext: *Results*", /^2: .*cannot start with "\*"/],
    ["title: A\ntext: *Results vary", /^2: .*cannot start with "\*"/],
    ["text: % off", /^1: .*cannot start with "%"/],
    ["text: @rejuvenate", /^1: .*cannot start with "@"/],
    ["text: > 5 units", /^1: .*cannot start with ">"/],
    ["text: | or so", /^1: .*cannot start with "\|"/],
    ["text: [New] facials", /^1: A "\[" starts a list/],
    ["text: [New]", /^1: .*read as a list/],
    ["text: {{clinic.name}} is open", /^1: .*\{\{figure\}\}.*put quotes/],
    ["text: {{clinic.name}}", /^1: .*\{\{figure\}\}/],
    ["text: Note: wait", /^1: .*second colon/],
    ["text: “Special offer”", /^1: Curly/],
    ["text: ‘Special offer’", /^1: Curly/],
    ["text: “Note: wait”", /^1: Curly/],
    ['text: "Special offer”\ntitle: A', /^1: Curly/],
    ['text: "Wow" she said', /^1: .*do not enclose the whole text/],
    ['text: "day\\night"', /^1: .*\\n is read as a code/],
    ['text: "and\\or"', /^1: .*\\o is read as a code/],
    ["text: null", /^1: This is empty, or says only "null"/],
    ["text: ~", /^1: This is empty/],
    ["text: true", /^1: .*as in "true"/],
    ["show: no", /^1: .*true or false/],
    ["zip: 02134", /^1: 02134 would be read as the number 2134.*"02134"/],
    ["zip: 12e3", /^1: .*12000/],
    ["zip: 0x1F", /^1: .*31/],
    ["zip: 12345678901234567890", /^1: .*would be read as/],
    ["row: { name: Cheek, chin or jaw }", /^1: .*"chin or jaw" would be cut off/],
    ["keywords: [1,200 units, cost]", /^1: .*split "1,200 units"/],
    ["benefits: [Softens lines, folds and scars]", /^1: .*put quotes.*capital/],
    ["benefits:\n  - You are pregnant.\n    You are nursing.", /^3: .*start it with "- "/],
    ["benefits:\n  - One facial\n    10% off", /^3: .*start it with "- "/],
    [
      `benefits:\n  - Trouble ${"with this or that, ".repeat(4)}or more\n    Weakness`,
      /^3: .*new item/,
    ],
    ["keywords:\n  - can I wear a hat\n    is a cap ok", /^3: .*start it with "- "/],
    ["benefits:\n  - >-\n    You are pregnant.\n    You are nursing.", /^4: .*new item/],
    ["paragraphs:\n  - >-\n    One.\n    >-\n    Two.", /^4: .*new item/],
    ["benefits:\n  - One\n  Two\n  - Three", /^3: .*start it with "- "/],
    ["benefits:\n  - One\n    - Two", /^3: .*under the list's other dashes/],
    ["benefits:\n  - One\n  -Two", /^3: Put a space after the dash/],
    ["benefits:\n  – One\n  – Two", /^2: .*plain hyphen/],
    ["benefits:\n  - One\n  • Two", /^3: .*plain hyphen/],
    ["benefits:\n  - One\n    — Two", /^3: .*plain hyphen/],
    ["benefits:\n  - One\u2028  - Two", /^2: .*soft line break/],
    ["text: >-\n  Come in.\n  terms: None", /^3: .*Move it left/],
    ["title: A\n  terms: None", /^2: .*Move it left/],
    ["title: A\ntext:Come in\nterms: B", /^2: Put a space after the colon/],
    ["row:\n\tname: A", /^2: .*tab/],
    ["title: A\n---\ntext: B", /^2: .*Delete that line/],
    ["title: A\ntitle: B", /^2: "title" is given twice/],
    ["```yaml\ntitle: A\n```", /^1: .*pasted text/],
    ["title: Caf\uFFFD", /^1: .*damaged/],
    ["{\\rtf1\\ansi title: A}", /^1: .*Make Plain Text/],
  ])("%j", (source, message) => {
    expect(read(`${source}\n`, page).problems).toEqual(refusal(message));
  });

  const FAQ = "- question: Why?\n  category: General\n  answer: >-\n    Because.\n";
  const PLAIN = "- question: Why?\n  category: General\n  answer: Because.\n";
  const NEXT = "question: How?\n  answer: So.\n  category: General\n";
  const indented = (lines: string, by: number) => lines.replace(/^(?=.)/gm, " ".repeat(by));

  test.each([
    [FAQ + indented(`- ${NEXT}`, 4), /^5: .*Move this entry left/],
    [`${FAQ}    - Question: How?\n`, /^5: .*Move this entry left/],
    [FAQ + indented(`- ${NEXT}`, 2), /^5: Move this entry/],
    [PLAIN + indented(`- ${NEXT}`, 4), /^4: .*Move this entry left/],
    [`${PLAIN}  alsoAsked:\n    - why\n${indented(`- ${NEXT}`, 4)}`, /^6: .*move it left/],
    [`${FAQ}\n  ${NEXT}`, /^6: A new entry must start with a dash. Write "- question:"/],
    [`${FAQ}\n${NEXT}`, /^6: A new entry must start with a dash/],
    [`  ${NEXT}${FAQ}`, /^1: A new entry must start with a dash/],
    [`${FAQ}\n– ${NEXT}`, /^6: .*plain hyphen/],
    [`${FAQ}\n-${NEXT}`, /^6: Put a space after the dash/],
  ])("in a new FAQ: %j", (source, message) => {
    expect(read(source, faqFileSchema).problems).toEqual(refusal(message));
  });

  test.each([
    ["price: 1,200", /^2: .*cut 1,200 down to 1\. Write it with no comma/],
    ["price: $1,200, per: area", /^2: .*cut \$1,200 down to \$1/],
    ["price: 12,50", /^2: .*cut 12,50/],
    ["price: 1.200", /^2: 1.200 would be read as 1.2 dollars/],
    ["price:14", /^2: Put a space after the colon/],
    ["price: 14 per: unit", /^2: .*commas between its parts/],
    ["price: 14, note: “Small, quick”", /^2: Curly/],
  ])("in a price's row: %s", (typed, message) => {
    const source = `prices:\n  - { service: toxin, name: Botox, ${typed} }\n`;
    expect(read(source, treatmentPricesSchema).problems).toEqual(refusal(message));
  });
});

describe("what is typed rightly is kept", () => {
  test.each([
    ['text: "Suite # 4" # a note', { text: "Suite # 4" }],
    ["text: >- # a note\n  Suite\n  # 4, and # 5", { text: "Suite # 4, and # 5" }],
    ["# a note\ntitle: A\n#text: B\n\n  # another", { title: "A" }],
    ["benefits: # a note\n  - One\n  # - Two\n  - Three", { benefits: ["One", "Three"] }],
    ["service: toxin # 2 of them\nshow: true # for now", { service: "toxin", show: true }],
    ["day: 2027-01-31 # last checked", { day: "2027-01-31" }],
    ["text: https://example.com/#a # the old page", { text: "https://example.com/#a" }],
    ["text: “Medical-grade” is a term", { text: "“Medical-grade” is a term" }],
    ['text: "“Loved it”"', { text: "“Loved it”" }],
    ["text: No\ntitle: Q&A! 5% * 2 @ C:\\new", { text: "No", title: "Q&A! 5% * 2 @ C:\\new" }],
    ["benefits:\n  - You have had\n    a cold.", { benefits: ["You have had a cold."] }],
    ["paragraphs:\n  - >-\n    One.\n    Two.", { paragraphs: ["One. Two."] }],
    ["keywords: [Botox, lip flip, 'a, b']", { keywords: ["Botox", "lip flip", "a, b"] }],
    ["title: &same A\ntext: *same", { title: "A", text: "A" }],
    ["---\nrow:\r\u00A0\u00A0name:\u00A0A\u00A0B\r", { row: { name: "A\u00A0B" } }],
  ])("%j", (source, data) => {
    expect(read(`${source}\n`, page)).toEqual({ data, problems: [], notes: [] });
  });

  test("a note after a finished sentence is left out, and the owner is told", () => {
    expect(read("text: Come in. # ask Pat\n", page)).toEqual({
      data: { text: "Come in." },
      problems: [],
      notes: refusal(/^1: "# ask Pat" is taken for a note/),
    });
  });

  test("a note may follow a choice from a list", () => {
    const findings: Findings = { problems: [], notes: [] };
    const file = new YamlFile("a.yaml", "text: skin retinoid # see the advice\n", findings);
    const data = file.check("text", oneOf(["skin retinoid"], "is unknown", "")).parse(page);
    expect({ data, ...findings }).toEqual({
      data: { text: "skin retinoid" },
      problems: [],
      notes: [],
    });
  });
});

describe("any typed text", () => {
  const WORDS = "Suite wait four of null no true 4 007 1,200 1.50 1e3 0x1F Done. Why? é 🙂".split(
    " ",
  );
  const MARKS = [..."#!&*%@|>[]{},:-?~\\'\"“”‘’–•`=<.".split(""), " # ", ": ", ", ", "- ", "---"];
  const typedText = fc
    .array(fc.oneof(fc.constantFrom(...WORDS), fc.constantFrom(...MARKS), fc.constant(" ")), {
      minLength: 1,
      maxLength: 8,
    })
    .map((parts) => parts.join("").trim())
    .filter((typed) => typed !== "");
  const RUNS = { numRuns: 1500 };
  /** Straight quotes around a whole text are how the owner is told to protect it. */
  const unquoted = typedText.filter((typed) => !/^["']/.test(typed));

  type Page = z.infer<typeof page>;
  const PLACES: [string, (typed: string) => string, (data: Page) => unknown][] = [
    ["after a field's name", (typed) => `text: ${typed}`, (data) => data.text],
    ["in a list", (typed) => `benefits:\n  - ${typed}`, (data) => data.benefits?.join("\n")],
    ["in a { } row", (typed) => `row: { name: ${typed} }`, (data) => data.row?.name],
    ["under >-", (typed) => `text: >-\n  ${typed}`, (data) => data.text],
  ];

  test.each(PLACES)("%s is kept whole, or its line is named", async (_, write, pick) => {
    const outcomes = { kept: 0, named: 0 };
    await fc.assert(
      fc.property(unquoted, (typed) => {
        const source = `title: A\n${write(typed)}\n`;
        const { data, problems, notes } = read(`${source}terms: B\n`, page);
        const line = source.split("\n").length - 1;
        const said = [...problems, ...notes];
        // A comma that ends a row's last value is the row's own punctuation.
        const kept = source.endsWith(", }\n") ? typed.slice(0, -1).trim() : typed;
        if (said.length === 0) expect(data && pick(data)).toBe(kept);
        else expect(said).toContainEqual(expect.stringMatching(`^${line}: `));
        outcomes[said.length === 0 ? "kept" : "named"] += 1;
      }),
      RUNS,
    );
    expect(outcomes.kept).toBeGreaterThan(RUNS.numRuns / 5);
  });

  test("is kept once it is in quotes, as the mend says", async () => {
    await fc.assert(
      fc.property(typedText, (typed) => {
        const { data, problems } = read(`text: ${JSON.stringify(typed)}\n`, page);
        expect({ data, problems }).toEqual({ data: { text: typed }, problems: [] });
      }),
      RUNS,
    );
  });

  test("passes when a program wrote the file", async () => {
    const long = fc.array(typedText, { minLength: 1, maxLength: 12 });
    const written = fc
      .tuple(long, fc.constantFrom(" ", "\n"))
      .map(([parts, gap]) => parts.join(gap));
    await fc.assert(
      fc.property(written, fc.array(written), (first, benefits) => {
        const data = { text: first, benefits };
        expect(read(JSON.stringify(data, null, "\t"), page)).toEqual({
          data,
          problems: [],
          notes: [],
        });
        // Unquoted, these cannot be told from the slips of the same shape.
        fc.pre([first, ...benefits].every((each) => !/^[“”‘’]/.test(each)));
        const yaml = stringify(data, { lineWidth: 0 });
        expect(read(yaml, page)).toEqual({ data, problems: [], notes: [] });
      }),
    );
  });
});
