import { data, type RouterContextProvider } from "react-router";
import type { z } from "zod";
import { readText } from "#app/http/body.ts";
import { staffContext } from "./access/staff-context.ts";
import { idSchema } from "./lead.ts";
import type { Stamp } from "./store/change-leads.ts";

/** Room for a note far over its limit, so that it can be handed back to be shortened. */
const MAX_BODY_BYTES = 256 * 1024;

/** @throws a 413, which the desk's error page shows */
export async function readForm(request: Request): Promise<URLSearchParams> {
  const body = await readText(request, MAX_BODY_BYTES);
  if (body === undefined) throw data("That form is too large.", { status: 413 });
  return new URLSearchParams(body);
}

/** @throws a 400, which the desk's error page shows */
export function parseForm<Fields>(form: URLSearchParams, schema: z.ZodType<Fields>): Fields {
  const parsed = schema.safeParse(Object.fromEntries(form));
  if (parsed.success) return parsed.data;
  throw data("That form was not understood. Open its page again.", { status: 400 });
}

/** The id in a path. @throws a 404 */
export function pathId(text: string | undefined): number {
  const id = idSchema.safeParse(text).data;
  if (id === undefined) throw data(null, { status: 404 });
  return id;
}

/** A number in the query. A bad one counts as none. */
export function queryNumber(url: URL, name: string): number | undefined {
  return idSchema.safeParse(url.searchParams.get(name)).data;
}

export function stampOf(context: Readonly<RouterContextProvider>): Stamp {
  return { author: context.get(staffContext), time: Date.now() };
}
