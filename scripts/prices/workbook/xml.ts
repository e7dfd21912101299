import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { DAMAGED, Unreadable } from "./unreadable.ts";
import type { Zip } from "./zip.ts";

export function readXml(zip: Zip, path: string): XmlElement {
  const { root } = parseXml(new TextDecoder().decode(zip.read(path)));
  if (!root) throw new Unreadable(DAMAGED);
  return root;
}

/** The elements at a path such as "sheets/sheet", whatever prefix a program gives their names. */
export function select(parent: XmlElement | undefined, path: string): XmlElement[] {
  let found = parent ? [parent] : [];
  for (const name of path.split("/")) {
    found = found.flatMap(({ children }) =>
      children.filter(
        (child): child is XmlElement =>
          child instanceof XmlElement && (child.name === name || child.name.endsWith(`:${name}`)),
      ),
    );
  }
  return found;
}

/** A string's text, plain or in formatted runs, without the phonetic guide that may follow it. */
export function richText(string: XmlElement | undefined): string {
  return unescapeText(
    [...select(string, "t"), ...select(string, "r/t")].map(({ text }) => text).join(""),
  );
}

/** Excel writes a character that XML cannot hold as _x000D_. */
export function unescapeText(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}
