import * as fc from "fast-check";
import { parsers } from "prettier/plugins/markdown";
import { expect, test } from "vitest";
import { describeOutcome } from "#scripts/publish/describe-outcome.ts";
import { explainFailure } from "#scripts/publish/explain-failure.ts";
import { fileLink, quote, quoteOutput } from "#scripts/publish/markdown.ts";
import { STEPS } from "#scripts/publish/release.ts";
import { takeSecrets } from "#scripts/publish/secrets.ts";
import { readWorkflowRun } from "#scripts/publish/workflow-run.ts";
import { runnerEnv } from "../../support/workflow.ts";

interface Node {
  type: string;
  children?: Node[];
}

const PIECES = "` `` ``` ~~~ \n \r \\ [ ] ( ) ]: <b> <!-- @all #1 * _ | $ % a".split(" ");
const typed = fc.string({ unit: fc.constantFrom(...PIECES, " ") }).map((text) => `${text}.`);

const parser: { parse(text: string, options: object): Node | Promise<Node> } = parsers.markdown;

async function shapeOf(markdown: string): Promise<string> {
  const shape = ({ type, children }: Node): string =>
    children ? `${type}(${children.map(shape).join()})` : type;
  return shape(await parser.parse(markdown, {}));
}

test("whatever a file's name, its text or a program's output holds, the report keeps its shape", async () => {
  const report = (text: string) =>
    `- ${fileLink("https://git.test", `${text}:3`)}\\\n  ${quote(text)}\n\n${quoteOutput(text)}\n\nEnd`;
  const plain = await shapeOf(report("a"));
  expect(plain).toContain("link(inlineCode,text),break,inlineCode");
  await fc.assert(
    fc.asyncProperty(typed, async (text) => {
      expect(await shapeOf(report(text))).toBe(plain);
    }),
  );
});

test("thousands of mistakes fit in an issue, which says that there are more", () => {
  const mistake = { where: "content/products.csv:2", what: "Too long. ".repeat(500) };
  const { markdown } = describeOutcome(
    { kind: "mistakes", mistakes: Array.from({ length: 3000 }, () => mistake) },
    readWorkflowRun(runnerEnv("temp", "http://127.0.0.1")),
    (text) => text,
  );
  expect(markdown.length).toBeLessThan(65_000);
  expect(markdown).toMatch(/3000 mistakes[^]*There is more[^]*The full log/);
});

test.for([
  ["Invalid access token [code: 9109]", "refused the token"],
  ['Invalid account ID "my account"', "does not know the account"],
  ["Couldn't find a D1 DB named 'site' (bound as 'DB') in the API.", "database is not in"],
  ["You need to register a workers.dev subdomain before publishing", "no workers.dev address"],
  ["Your Worker exceeded the size limit [code: 10027]", "Workers Paid"],
  ["Received a malformed response from the API", "having trouble"],
  ["no such column: kind [code: 7500]", "not a mistake in your text"],
])("wrangler's %j is put in plain words", ([output = "", words]) => {
  expect(explainFailure(STEPS.migrate, output)).toContain(words);
});

test("words in the build's output are not taken for Cloudflare's", () => {
  expect(explainFailure(STEPS.build, "The offer timed out.")).toContain("could not be built");
});

test("each address in a list is hidden, and a short setting hides no line number", () => {
  const { redact } = takeSecrets({
    LEAD_ALERT_TO: "ana@clinic.test, bo@clinic.test",
    OPENAI_DAILY_CALLS: "300",
  });
  expect(redact("bo@clinic.test is refused, line 300")).toBe("*** is refused, line 300");
});
