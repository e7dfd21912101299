import { z } from "zod";

/** As much of a schema as decides its form. */
export type Shape =
  | { kind: "text" | "date" | "boolean" | "integer" | "number" | "dollars" }
  | { kind: "choice"; options: string[] }
  | { kind: "list"; item: Shape }
  | { kind: "record"; value: Shape }
  | { kind: "variants"; variants: Record<string, ObjectShape> }
  | ObjectShape;

export interface ObjectShape {
  kind: "object";
  fields: { key: string; shape: Shape; isRequired: boolean }[];
}

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** The launch checklist shows these. A form leaves them as they are. */
const CLAIMS = "confirm";

export function shapeOf(schema: z.ZodType): Shape {
  return read(z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }));
}

function read(given: unknown): Shape {
  const schema: JsonSchema = typeof given === "object" && given !== null ? { ...given } : {};
  const options = (schema.anyOf ?? schema.oneOf)?.filter(({ type }) => type !== "null");
  if (options?.length === 1) return read(options[0]);
  if (options) return { kind: "variants", variants: Object.fromEntries(options.map(readVariant)) };
  if (schema.enum) return { kind: "choice", options: schema.enum.map(String) };

  switch (schema.type) {
    case "object":
      return schema.properties
        ? readObject(schema)
        : { kind: "record", value: read(schema.additionalProperties) };
    case "array":
      return { kind: "list", item: read(schema.items) };
    case "string":
      return { kind: schema.format === "date" ? "date" : "text" };
    case "boolean":
    case "integer":
    case "number":
      return { kind: schema.type };
    default:
      // `exactDollars` takes any value, so as to word its own refusal.
      return { kind: "dollars" };
  }
}

function readObject({ properties = {}, required = [] }: JsonSchema): ObjectShape {
  const fields = Object.entries(properties)
    .filter(([key]) => key !== CLAIMS)
    .map(([key, property]) => {
      const shape = read(property);
      return { key, shape, isRequired: required.includes(key) || shape.kind === "dollars" };
    });
  return { kind: "object", fields };
}

function readVariant({
  properties: { type, ...properties } = {},
  required,
}: JsonSchema): [string, ObjectShape] {
  return [String(typeof type === "object" && type.const), readObject({ properties, required })];
}
