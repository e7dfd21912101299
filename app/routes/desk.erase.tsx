import type { ReactElement } from "react";
import {
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  useActionData,
  useLoaderData,
} from "react-router";
import {
  confirmErasure,
  type Erasure,
  loadErasure,
} from "#app/features/desk/erase/erase-page.server.ts";
import { ErasePage } from "#app/features/desk/erase/erase-page.tsx";
import { readForm } from "#app/features/desk/request.server.ts";
import { databaseOf } from "#app/features/desk/store/d1.server.ts";

export function loader({ context, url }: LoaderFunctionArgs): Promise<Erasure> {
  return loadErasure(databaseOf(context), url);
}

export async function action({
  context,
  request,
  url,
}: ActionFunctionArgs): Promise<{ deleted: number }> {
  return { deleted: await confirmErasure(databaseOf(context), url, await readForm(request)) };
}

export default function DeskErase(): ReactElement {
  const deleted = useActionData<typeof action>()?.deleted;
  return <ErasePage {...useLoaderData<Erasure>()} deleted={deleted} />;
}
