import { parse } from "yaml";
import type { Form } from "./forms.ts";
import { shapeOf } from "./shape.ts";
import { fromForm, toForm } from "./values.ts";

export interface Format {
  fromFile: (text: string) => Record<string, unknown>;
  toFile: (values: Record<string, unknown>) => string;
}

/** A form writes JSON, which is YAML too. On its way to git it is merged into the file's own text. */
export function formatOf({ name, schema }: Form): Format {
  if (!schema) return { fromFile: (text) => ({ text }), toFile: ({ text }) => String(text) };
  const shape = shapeOf(schema);
  return {
    fromFile: (text) => toForm(name, shape, parse(text)),
    toFile: (values) => JSON.stringify(fromForm(name, shape, values)),
  };
}
