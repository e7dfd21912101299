import type { Field } from "@sveltia/cms";
import { sentenceCase } from "#app/ui/sentence-case.ts";
import type { ObjectShape, Shape } from "./shape.ts";
import { wordsFor } from "./words.ts";

/** The first of these that an item has is the line that stands for it in a closed list. */
const SUMMARY_KEYS = [
  "name",
  "question",
  "title",
  "procedure",
  "label",
  "category",
  "from",
  "treatment",
  "key",
];

export function toFields(form: string, { fields }: ObjectShape, parent = ""): Field[] {
  return fields.map(({ key, shape, isRequired }) =>
    key === "name" && wordsFor(form, parent).namesProduct
      ? { name: key, label: "Product", widget: "choice", among: "product" }
      : toField(form, key, shape, isRequired),
  );
}

function summaryOf({ fields }: ObjectShape): string {
  const has = (key: string): boolean => fields.some((field) => field.key === key);
  const name = `{{fields.${SUMMARY_KEYS.find(has) ?? fields[0]?.key}}}`;
  const price = fields.some(({ shape }) => shape.kind === "dollars") ? ": ${{fields.price}}" : "";
  return has("service") && has("price") ? `${name}${price} ({{fields.service}})` : name + price;
}

function toField(form: string, name: string, shape: Shape, required: boolean): Field {
  const { label, hint, widget } = wordsFor(form, name);
  const common = { name, label, required, ...(hint && { hint }) };
  switch (shape.kind) {
    case "boolean":
      return { ...common, widget: "boolean", required: false };
    case "date":
      return { ...common, widget: "datetime", type: "date" };
    case "dollars":
      return { ...common, widget: "number", value_type: "float", min: 0, before_input: "$" };
    case "integer":
    case "number":
      return {
        ...common,
        widget: "number",
        value_type: shape.kind === "integer" ? "int" : "float",
      };
    case "choice":
      return { ...common, widget: "select", options: shape.options };
    case "object":
      return {
        ...common,
        widget: "object",
        fields: toFields(form, shape, name),
        collapsed: form === "pages" && name !== "image",
      };
    case "record": {
      const pair: ObjectShape = {
        kind: "object",
        fields: [
          { key: "key", shape: { kind: "text" }, isRequired: true },
          { key: "value", shape: shape.value, isRequired: true },
        ],
      };
      return toList(form, common, pair);
    }
    case "list":
      return toList(form, common, shape.item);
    case "text":
      if (widget === "picture") return { ...common, widget: "image", choose_url: false };
      if (widget === "treatment" || widget === "product" || widget === "category") {
        return { ...common, widget: "choice", among: widget };
      }
      return widget === "line" ? { ...common, widget: "string" } : { ...common, widget: "text" };
    default:
      throw new Error(`No form can show "${name}" outside a list.`);
  }
}

function toList(
  form: string,
  common: { name: string; label: string; required: boolean },
  item: Shape,
): Field {
  const { one = "line", widget } = wordsFor(form, common.name);
  const list = { ...common, widget: "list", label_singular: one } as const;
  if (item.kind === "object") {
    return {
      ...list,
      collapsed: true,
      summary: summaryOf(item),
      fields: toFields(form, item, common.name),
    };
  }
  if (item.kind === "variants") {
    const types = Object.entries(item.variants).map(([name, variant]) => ({
      name,
      label: wordsFor(form, name).label,
      summary: summaryOf(variant),
      fields: toFields(form, variant),
    }));
    return { ...list, collapsed: true, types };
  }
  if (widget === "line") return list;
  const { hint: _onTheList, ...field } = { hint: "", ...toField(form, common.name, item, true) };
  return { ...list, field: { ...field, name: "item", label: sentenceCase(one) } };
}
