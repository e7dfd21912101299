export type Value = string | number | null;

/** A statement whose values stay apart from its text: one stands between each two parts. */
export interface Sql {
  parts: string[];
  values: Value[];
}

/**
 * Runs statements as one transaction, and gives each one's rows. The desk runs them through its D1
 * binding, and `npm run leads` through wrangler.
 */
export type Database = (...statements: Sql[]) => Promise<unknown[][]>;

/** A statement, or a piece of one. It takes values, and other pieces. */
export function sql(texts: TemplateStringsArray, ...inserts: (Value | Sql)[]): Sql {
  const parts = [""];
  const values: Value[] = [];
  const append = ([first = "", ...rest]: string[]): void =>
    void parts.push(`${parts.pop()}${first}`, ...rest);

  for (const [i, text] of texts.entries()) {
    append([text]);
    const insert = inserts[i];
    if (insert === undefined) continue;
    const piece =
      typeof insert === "object" && insert !== null
        ? insert
        : { parts: ["", ""], values: [insert] };
    append(piece.parts);
    values.push(...piece.values);
  }
  return { parts, values };
}
