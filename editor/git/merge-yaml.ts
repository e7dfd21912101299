import { type Document, isMap, isNode, isScalar, isSeq, parseDocument } from "yaml";

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The same for two values that differ only in the order of their keys. */
function fingerprint(value: unknown): string {
  return JSON.stringify(value, (_key, part: unknown) =>
    isRecord(part)
      ? Object.fromEntries(Object.entries(part).toSorted(([a], [b]) => a.localeCompare(b)))
      : part,
  );
}

/** Writes data over a file's text, keeping its comments, its order and the style of what is unchanged. */
export function mergeYaml(source: string, data: unknown): string {
  const parsed: Document = parseDocument(source);
  const document: Document = parsed.errors.length > 0 ? parseDocument("") : parsed;
  if (fingerprint(document.toJS()) === fingerprint(data)) return source;
  const merged = merge(document, document.contents, data);
  document.contents = isNode(merged) ? merged : null;
  return document.toString({ lineWidth: 0, flowCollectionPadding: source.includes("{ ") });
}

function merge(document: Document, node: unknown, value: unknown): unknown {
  const printOf = (each: unknown): string => fingerprint(isNode(each) ? each.toJS(document) : each);
  if (isNode(node) && printOf(node) === fingerprint(value)) return node;

  if (isMap(node) && isRecord(value)) {
    node.items = node.items.filter(({ key }) => String(key) in value);
    for (const [key, part] of Object.entries(value))
      node.set(key, merge(document, node.get(key, true), part));
    return node;
  }
  if (isSeq(node) && Array.isArray(value) && node.items.length > 0) {
    // An item that only moved keeps its node. A changed one takes over a node that is left.
    const left = node.items.map((item) => ({ item, print: printOf(item) }));
    const take = (at: number): unknown => (at === -1 ? undefined : left.splice(at, 1)[0]?.item);
    const unchanged = value.map((part) =>
      take(left.findIndex(({ print }) => print === fingerprint(part))),
    );
    node.items = value.map(
      (part, i) => unchanged[i] ?? merge(document, take(left.length > 0 ? 0 : -1), part),
    );
    return node;
  }

  const created = document.createNode(value, { aliasDuplicateObjects: false });
  if (isNode(node))
    Object.assign(created, { comment: node.comment, commentBefore: node.commentBefore });
  quoteTexts(created);
  return created;
}

/** In quotes, no typed symbol means anything to YAML. */
function quoteTexts(node: unknown): void {
  if (isScalar(node) && typeof node.value === "string" && !/^[a-z][\w-]*$/i.test(node.value))
    node.type = "QUOTE_DOUBLE";
  if (isSeq(node)) node.items.forEach(quoteTexts);
  if (isMap(node)) for (const { value } of node.items) quoteTexts(value);
}
