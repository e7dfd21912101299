import type { LoaderFunctionArgs } from "react-router";
import { leadsCsv } from "#app/features/desk/csv.server.ts";
import { databaseOf } from "#app/features/desk/store/d1.server.ts";

export function loader({ context }: LoaderFunctionArgs): Promise<Response> {
  return leadsCsv(databaseOf(context));
}
