import type { ReactElement } from "react";
import { data, type ShouldRevalidateFunction } from "react-router";
import { pages } from "#app/catalog/pages.server.ts";
import { FinderPage } from "#app/features/finder/finder-page.tsx";
import { type FinderView, loadFinder } from "#app/features/finder/finder.server.ts";
import { UrgentForm } from "#app/features/leads/forms/urgent-form.tsx";
import type { Outcome } from "#app/features/leads/outcome.ts";
import { sendLead } from "#app/features/leads/forms/send-lead.ts";
import { HTTP_STATUS, submitUrgentForm } from "#app/features/leads/submit.server.ts";
import { workerContext } from "#app/http/worker-context.ts";
import { pageMeta, type WithPage } from "#app/site/meta.ts";
import type { Route } from "./+types/quiz";

export function loader({ url }: Route.LoaderArgs): WithPage<{ view: FinderView }> {
  return { page: pages.finder, view: loadFinder(url.searchParams) };
}

export async function action({
  request,
  context,
}: Route.ActionArgs): Promise<ReturnType<typeof data<Outcome>>> {
  const outcome = await submitUrgentForm(request, context.get(workerContext));
  return data(outcome, { status: HTTP_STATUS[outcome.status] });
}

export function clientAction({ request, serverAction }: Route.ClientActionArgs): Promise<Outcome> {
  return sendLead(request, serverAction);
}

/** A lead changes no plan, and a reload on a dead connection would take the form away. */
export const shouldRevalidate: ShouldRevalidateFunction = ({
  formMethod,
  defaultShouldRevalidate,
}) => formMethod !== "POST" && defaultShouldRevalidate;

export const meta: Route.MetaFunction = ({ loaderData }) => pageMeta(loaderData.page);

export default function Quiz({
  loaderData: { page, view },
  actionData,
}: Route.ComponentProps): ReactElement {
  const hasForm = view.step === 3 && view.isUrgent;
  return (
    <FinderPage
      view={view}
      image={page.image}
      renderForm={(eventDay) => <UrgentForm outcome={actionData} suggestedDeadline={eventDay} />}
    >
      {/* A lead is taken whatever answers its URL holds, and its sender still sees what became of it. */}
      {actionData && !hasForm && <UrgentForm outcome={actionData} />}
    </FinderPage>
  );
}
