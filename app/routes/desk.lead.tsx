import type { ReactElement } from "react";
import {
  type ActionFunctionArgs,
  data,
  type LoaderFunctionArgs,
  redirect,
  useActionData,
  useLoaderData,
  useSearchParams,
} from "react-router";
import { deskLeadPath } from "#app/catalog/paths.ts";
import { editLead, openLead, type Refusal } from "#app/features/desk/lead-page/lead-page.server.ts";
import { LeadPage, UnsavedPage } from "#app/features/desk/lead-page/lead-page.tsx";
import { pathId, readForm, stampOf } from "#app/features/desk/request.server.ts";
import { databaseOf } from "#app/features/desk/store/d1.server.ts";
import type { LeadRecord } from "#app/features/desk/store/read-leads.ts";
import { DeskError } from "#app/features/desk/frame/desk-error.tsx";

export async function loader({
  context,
  params,
  request,
}: LoaderFunctionArgs): Promise<LeadRecord> {
  const record = await openLead(databaseOf(context), pathId(params.id), request);
  if (!record) throw data(null, { status: 404 });
  return record;
}

export async function action({ context, params, request }: ActionFunctionArgs): Promise<unknown> {
  const id = pathId(params.id);
  const refusal = await editLead(
    databaseOf(context),
    stampOf(context),
    id,
    await readForm(request),
  );
  return refusal ? data(refusal, refusal.status) : redirect(`${deskLeadPath(id)}?saved`, 303);
}

export default function DeskLead(): ReactElement {
  const [query] = useSearchParams();
  const refusal = useActionData<Refusal>();
  return (
    <LeadPage {...useLoaderData<LeadRecord>()} refusal={refusal} wasSaved={query.has("saved")} />
  );
}

export function ErrorBoundary(): ReactElement {
  const refusal = useActionData<Refusal>();
  return refusal ? <UnsavedPage {...refusal} /> : <DeskError />;
}
