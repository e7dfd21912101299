import type { z } from "zod";
import { didYouMean } from "./suggest.ts";

const KINDS: Record<string, string> = {
  number: "a number, without quotes or a dollar sign",
  int: "a whole number",
  boolean: "true or false",
  array: 'a list, with each item on a line that starts with "- "',
  object: 'a group of "name: value" lines, indented alike',
  record: 'a group of "name: value" lines, indented alike',
};

/** Rewords zod's stock messages as a fault and its mend. A schema's own message wins over this. */
export function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "invalid_type": {
      const kind = KINDS[issue.expected] ?? issue.expected;
      if (issue.input === undefined) return "This field is missing. Add it.";
      if (issue.expected === "string") return describeNotText(issue.input);
      return issue.input === null ? `This is empty. Write ${kind}.` : `This must be ${kind}.`;
    }
    case "too_small":
      if (issue.origin === "string") return "This is empty. Write something here.";
      if (issue.origin === "array")
        return `This list is too short. Give at least ${issue.minimum}.`;
      return `This is too small. Use ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}.`;
    case "too_big":
      if (issue.origin === "string")
        return `This is too long. Cut it to ${issue.maximum} characters.`;
      if (issue.origin === "array") return `This list is too long. Keep at most ${issue.maximum}.`;
      return `This is too large. Use at most ${issue.maximum}.`;
    case "invalid_value":
      return `This is not a known choice. Use one of: ${issue.values.join(", ")}.`;
    case "invalid_union":
      return "options" in issue && Array.isArray(issue.options)
        ? `This is not a known choice. Use one of: ${issue.options.join(", ")}.`
        : undefined;
    case "unrecognized_keys":
      return unknownFieldMessage(issue.keys, fieldNames(issue.inst));
    default:
      return undefined;
  }
}

function describeNotText(input: unknown): string {
  if (input === null) return 'This is empty, or says only "null" or "~". Write some text.';
  if (Array.isArray(input)) {
    return 'This must be text, and is read as a list. Put quotes around text that starts with "[" or "-".';
  }
  if (typeof input !== "object") {
    return `This must be text. Put quotes around it, as in "${JSON.stringify(input)}".`;
  }
  return Object.keys(input).length > 1
    ? "This must be text, and is read as a group of fields. If it is a new entry, move it left, until its dash is under the dash of the entry before it."
    : 'This must be text. Put quotes around text that has a colon in it, or starts with "{" or "?".';
}

function unknownFieldMessage(keys: string[], known: string[]): string {
  const faults = keys.map((key) => `"${key}" is not a field here.${didYouMean(key, known)}`);
  const choices = known.length > 0 ? ` The fields are: ${known.join(", ")}.` : "";
  return `${faults.join(" ")} Rename or remove it.${choices}`;
}

function fieldNames(schema: unknown): string[] {
  const hasShape = typeof schema === "object" && schema !== null && "shape" in schema;
  return hasShape && typeof schema.shape === "object" ? Object.keys(schema.shape ?? {}) : [];
}
