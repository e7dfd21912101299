import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import type { z } from "zod";
import { findCutTexts } from "./cut-texts.ts";
import type { Problem } from "./problem.ts";
import { describeIssue } from "./schema-issues.ts";

export type FieldPath = readonly PropertyKey[];

/** Says what is wrong with a value and how to mend it, or nothing when the value is fine. */
export type Check = (value: string) => string | undefined;

/**
 * One YAML file that remembers where each value stands, so that any fault can name its line.
 * Checks read the raw values and not the validated ones: one mistake never hides another.
 */
export class YamlFile {
  readonly name: string;
  readonly #problems: Problem[];
  readonly #lines = new LineCounter();
  readonly #document: Document;
  #data: unknown;
  #isReadable = false;

  /** `source` is undefined for a file that could not be read, which has been reported already. */
  constructor(name: string, source: string | undefined, problems: Problem[], blank?: object) {
    this.name = name;
    this.#problems = problems;
    this.#document = parseDocument(source ?? "", { lineCounter: this.#lines, prettyErrors: false });

    // Later syntax errors are mostly echoes of the first.
    const [error] = this.#document.errors;
    if (error) {
      this.#reportSyntax(error.message, this.#lines.linePos(error.pos[0]).line);
    } else if (source !== undefined) {
      try {
        this.#data = this.#document.toJS() ?? blank ?? null;
        this.#isReadable = true;
        for (const { offset, lost } of findCutTexts(this.#document)) {
          this.#reportSyntax(
            `The text stops at "#", so "#${lost}" would be lost`,
            this.#lines.linePos(offset).line,
          );
        }
      } catch (cause) {
        this.#reportSyntax(cause instanceof Error ? cause.message : String(cause), 1);
      }
    }
  }

  get isReadable(): boolean {
    return this.#isReadable;
  }

  /** Every value at a pattern such as "products.*.name". "**" is any depth, "(a|b)" either key. */
  values(pattern: string): { value: string; path: FieldPath }[] {
    const matcher = patternToRegExp(pattern);
    const found: { value: string; path: FieldPath }[] = [];
    mapLeaves(this.#data, [], (value, path) => {
      const isValue = ["string", "number", "boolean"].includes(typeof value);
      if (isValue && matcher.test(`.${path.join(".")}`)) found.push({ value: String(value), path });
      return value;
    });
    return found;
  }

  /** Whether a value at the pattern is `true`. */
  isSet(pattern: string): boolean {
    return this.values(pattern).some(({ value }) => value === "true");
  }

  check(pattern: string, check: Check): this {
    for (const { value, path } of this.values(pattern)) {
      const message = check(value);
      if (message) this.report(path, message);
    }
    return this;
  }

  rewriteText(rewrite: (value: string, path: FieldPath) => string): this {
    this.#data = mapLeaves(this.#data, [], (value, path) =>
      typeof value === "string" ? rewrite(value, path) : value,
    );
    return this;
  }

  /** The file's data, or undefined once every way in which it breaks the schema is reported. */
  parse<Schema extends z.ZodType>(schema: Schema): z.output<Schema> | undefined {
    if (!this.#isReadable) return undefined;
    const result = schema.safeParse(this.#data, { error: describeIssue, reportInput: true });
    for (const issue of result.error?.issues ?? []) {
      // A figure that could not be filled in has been reported where its fault lies.
      if (typeof issue.input === "string" && issue.input.includes("{{")) continue;
      const key = issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [];
      this.report([...issue.path, ...key], issue.message);
    }
    return result.data;
  }

  report(path: FieldPath, message: string): void {
    this.#problems.push(this.locate(path, message));
  }

  locate(path: FieldPath, message: string): Problem {
    const field = path.map((key) => (typeof key === "number" ? `item ${key + 1}` : String(key)));
    return {
      file: this.name,
      line: this.lineOf(path),
      field: field.join(" > ") || "(whole file)",
      message,
    };
  }

  /** The line of a field, or of the nearest enclosing one that exists. */
  lineOf(path: FieldPath): number {
    let node: unknown = this.#document.contents;
    let offset = 0;
    for (const key of path) {
      const pair = isMap(node)
        ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key)
        : undefined;
      const item = isSeq(node) && typeof key === "number" ? node.items[key] : undefined;
      const marker = pair?.key ?? item;
      if (!isNode(marker)) break;
      offset = marker.range?.[0] ?? offset;
      node = pair ? pair.value : item;
    }
    return Math.max(1, this.#lines.linePos(offset).line);
  }

  #reportSyntax(cause: string, line: number): void {
    this.#problems.push({
      file: this.name,
      line,
      field: "(layout)",
      message: `${cause}. Indent with spaces, and put quotes around text that has a colon or a #, or starts with a symbol.`,
    });
  }
}

function patternToRegExp(pattern: string): RegExp {
  const parts = pattern.split(".").map((part) => {
    if (part === "**") return String.raw`(\.[^.]+)*`;
    return part === "*" ? String.raw`\.[^.]+` : String.raw`\.${part}`;
  });
  return new RegExp(`^${parts.join("")}$`);
}

function mapLeaves(
  value: unknown,
  path: FieldPath,
  map: (leaf: unknown, path: FieldPath) => unknown,
): unknown {
  if (Array.isArray(value)) return value.map((item, i) => mapLeaves(item, [...path, i], map));
  if (typeof value !== "object" || value === null) return map(value, path);
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, mapLeaves(item, [...path, key], map)]),
  );
}
