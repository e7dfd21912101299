import type { ReactElement } from "react";
import {
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  redirect,
  useLoaderData,
} from "react-router";
import { deskBurstPath } from "#app/catalog/paths.ts";
import {
  type HeldGroup,
  judgeGroup,
  loadHeldGroup,
} from "#app/features/desk/held/held-page.server.ts";
import { HeldPage } from "#app/features/desk/held/held-page.tsx";
import { pathId, readForm, stampOf } from "#app/features/desk/request.server.ts";
import { databaseOf } from "#app/features/desk/store/d1.server.ts";

export function loader({ context, params, url }: LoaderFunctionArgs): Promise<HeldGroup> {
  return loadHeldGroup(databaseOf(context), pathId(params.id), url);
}

export async function action({ context, params, request }: ActionFunctionArgs): Promise<Response> {
  const id = pathId(params.id);
  const done = await judgeGroup(databaseOf(context), stampOf(context), id, await readForm(request));
  return redirect(deskBurstPath(id) + done, 303);
}

export default function DeskHeld(): ReactElement {
  return <HeldPage {...useLoaderData<HeldGroup>()} />;
}
