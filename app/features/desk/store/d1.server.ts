import type { RouterContextProvider } from "react-router";
import { workerContext } from "#app/http/worker-context.ts";
import type { Database } from "./sql.ts";

export function databaseOf(context: Readonly<RouterContextProvider>): Database {
  const { DB } = context.get(workerContext).env;
  return async (...statements) => {
    const answers = await DB.batch(
      statements.map(({ parts, values }) => DB.prepare(parts.join("?")).bind(...values)),
    );
    return answers.map(({ results }) => results);
  };
}
