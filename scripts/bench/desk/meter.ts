// Runs in workerd, round the built Worker. It must import nothing but types.
import type { D1Database, D1PreparedStatement, D1Result } from "@cloudflare/workers-types";

type Fetch = (request: Request, env: { DB: D1Database }, context: unknown) => Promise<Response>;

/** Adds a `Rows-Read` header: the sum of D1's `rows_read` over the request's queries. */
export function metered(worker: { fetch: Fetch }): { fetch: Fetch } {
  return {
    async fetch(request, env, context) {
      let rowsRead = 0;
      const count = (result: D1Result<Record<string, unknown>>): typeof result => {
        rowsRead += result.meta.rows_read;
        return result;
      };
      const wrap = (statement: D1PreparedStatement): object => {
        const all = async (): Promise<ReturnType<typeof count>> => count(await statement.all());
        return {
          statement,
          all,
          run: all,
          bind: (...values: unknown[]) => wrap(statement.bind(...values)),
          async first(column?: string) {
            const [row] = (await all()).results;
            return (column ? row?.[column] : row) ?? null;
          },
        };
      };
      const DB = {
        prepare: (query: string) => wrap(env.DB.prepare(query)),
        batch: async (wrapped: { statement: D1PreparedStatement }[]) =>
          (
            await env.DB.batch<Record<string, unknown>>(wrapped.map(({ statement }) => statement))
          ).map(count),
      };

      const response = await worker.fetch(request, Object.assign({}, env, { DB }), context);
      response.headers.set("Rows-Read", String(rowsRead));
      return response;
    },
  };
}
