import { type Document, isMap, isPair, isScalar, isSeq, type Scalar, visit } from "yaml";

export type FieldPath = readonly PropertyKey[];

/** A key or a value, beside what was typed for it. */
export interface TypedValue {
  node: Scalar;
  typed: string;
  start: number;
  end: number;
  path: FieldPath;
  role: "key" | "value" | "item";
  /** Where its key ends, if it has one. */
  keyEnd: number | undefined;
  /** Whether it stands inside [ ] or { }. */
  isInline: boolean;
}

export function listTypedValues(document: Document, source: string): TypedValue[] {
  const values: TypedValue[] = [];
  visit(document, {
    Scalar(place, node, ancestors) {
      const [start, end] = node.range ?? [0, 0];
      const parent = ancestors.at(-1);
      values.push({
        node,
        typed: source.slice(start, end),
        start,
        end,
        path: pathThrough([...ancestors, node]),
        role: typeof place === "number" ? "item" : (place ?? "value"),
        keyEnd: isPair(parent) && isScalar(parent.key) ? parent.key.range?.[1] : undefined,
        isInline: ancestors.some((above) => (isMap(above) || isSeq(above)) && above.flow),
      });
    },
  });
  return values;
}

function pathThrough(nodes: unknown[]): FieldPath {
  return nodes.flatMap((node, i): PropertyKey[] => {
    if (isSeq(node)) return [node.items.indexOf(nodes[i + 1])];
    return isPair(node) && isScalar(node.key) ? [String(node.key.value)] : [];
  });
}

/** The name of the field that holds a value, or that holds its list. */
export function fieldOf(path: FieldPath): string {
  return path.findLast((key) => typeof key === "string") ?? "";
}
