import { exactDollars } from "#app/catalog/schemas/treatment-prices.ts";
import type { ObjectShape, Shape } from "./shape.ts";
import { wordsFor } from "./words.ts";

// A file's data and a form's values differ in four ways: a form has no records, names a picture by
// its whole path, holds a blank for what is left out, and cannot be a bare list.

export const PICTURES = "/content/images";

type Data = Record<string, unknown>;

function asData(value: unknown): Data | undefined {
  return typeof value === "object" && value !== null && !Array.isArray(value)
    ? { ...value }
    : undefined;
}

const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function objectShape(shape: Shape, value: Data): ObjectShape | undefined {
  if (shape.kind === "variants") return shape.variants[String(value.type)];
  return shape.kind === "object" ? shape : undefined;
}

/** A form's own shape. A file that is a list has it under `items`. */
export function rootShape(shape: Shape): ObjectShape {
  return shape.kind === "object"
    ? shape
    : { kind: "object", fields: [{ key: "items", shape, isRequired: false }] };
}

export function toForm(form: string, shape: Shape, data: unknown): Data {
  function convert(own: Shape, value: unknown, key: string): unknown {
    if (value === null || value === undefined) return undefined;
    if (own.kind === "list") return asList(value).map((item) => convert(own.item, item, key));
    if (own.kind === "dollars") return exactDollars.safeParse(value).data ?? value;
    if (own.kind === "text" && typeof value !== "object") {
      const text = typeof value === "string" ? value : JSON.stringify(value);
      return wordsFor(form, key).widget === "picture" ? `${PICTURES}/${text}` : text;
    }
    const fields = asData(value);
    if (!fields) return value;
    if (own.kind === "record") {
      return Object.entries(fields).map(([name, part]) => ({
        key: name,
        value: convert(own.value, part, "value"),
      }));
    }
    for (const field of objectShape(own, fields)?.fields ?? []) {
      fields[field.key] = convert(field.shape, fields[field.key], field.key);
      if (fields[field.key] === undefined) delete fields[field.key];
    }
    return fields;
  }
  return (
    asData(convert(rootShape(shape), shape.kind === "object" ? data : { items: data }, "")) ?? {}
  );
}

function isBlank(value: unknown): boolean {
  if (typeof value === "object" && value !== null) return Object.values(value).length === 0;
  return value === undefined || value === null || value === "" || value === false;
}

/** A key that the form does not show is passed through. */
export function fromForm(form: string, shape: Shape, values: unknown): unknown {
  function convert(own: Shape, value: unknown, key: string): unknown {
    if (own.kind === "list") {
      return asList(value)
        .map((item) => convert(own.item, item, key))
        .filter((item) => item !== "");
    }
    if (own.kind === "record") {
      const pairs = asList(value).map((pair) => asData(pair) ?? {});
      return Object.fromEntries(
        pairs.map((pair) => [String(pair.key), convert(own.value, pair.value, "value")]),
      );
    }
    if (typeof value === "string") {
      // The site shows a line break or a tab as a space.
      const text = value.replace(/ *[\t\n\r]\s*/g, " ");
      return wordsFor(form, key).widget === "picture" ? text.replace(`${PICTURES}/`, "") : text;
    }
    const fields = asData(value);
    if (!fields) return own.kind === "boolean" ? value === true : value;
    // Sveltia's own marks on a list's items, which it removes for a save but not for a preview.
    for (const name of Object.keys(fields)) if (name.startsWith("__sc_")) delete fields[name];
    for (const field of objectShape(own, fields)?.fields ?? []) {
      fields[field.key] = convert(field.shape, fields[field.key], field.key);
      if (!field.isRequired && isBlank(fields[field.key])) delete fields[field.key];
    }
    return fields;
  }
  const data = asData(convert(rootShape(shape), values, "")) ?? {};
  return shape.kind === "object" ? data : (data.items ?? []);
}
