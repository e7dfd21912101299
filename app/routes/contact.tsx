import type { ReactElement } from "react";
import { data } from "react-router";
import { visit } from "#app/catalog/clinic.ts";
import { pages } from "#app/catalog/pages.server.ts";
import type { Visit } from "#app/catalog/schemas/visit.ts";
import { ContactPage } from "#app/features/contact/contact-page.tsx";
import { ContactForm, type ContactFormProps } from "#app/features/leads/forms/contact-form.tsx";
import type { ContactOutcome } from "#app/features/leads/outcome.ts";
import { HTTP_STATUS, submitContactForm } from "#app/features/leads/submit.server.ts";
import { topics } from "#app/features/leads/topics.server.ts";
import { MAX_MESSAGE_LENGTH } from "#app/features/leads/lead.ts";
import { EmergencyNotice } from "#app/features/search/page/warning-notice.tsx";
import type { Warning } from "#app/features/search/response.ts";
import { warn } from "#app/features/search/search.server.ts";
import { publishedUntil } from "#app/http/cache.ts";
import { workerContext } from "#app/http/worker-context.ts";
import { localBusiness } from "#app/site/local-business.ts";
import { pageMeta, type WithPage } from "#app/site/meta.ts";
import { READING_PAGE } from "#app/site/page-scripts.tsx";
import type { Route } from "./+types/contact";

export const handle = READING_PAGE;

type View = Pick<Visit, "closures"> & { form: Omit<ContactFormProps, "outcome"> };

export function loader({ url }: Route.LoaderArgs): ReturnType<typeof data<WithPage<View>>> {
  const now = Date.now();
  const closures = visit.closures.filter(({ endsAt }) => endsAt > now);
  const changes = closures.map(({ endsAt }) => endsAt);
  const form = { topics, service: url.searchParams.get("service") };
  return data({ page: pages.contact, closures, form }, { headers: publishedUntil(changes, now) });
}

export async function action({
  request,
  context,
}: Route.ActionArgs): Promise<
  ReturnType<typeof data<{ outcome: ContactOutcome; warning: Warning }>>
> {
  const isEmergency = (message: string): boolean => warn(message).emergencyMessage !== undefined;
  const outcome = await submitContactForm(request, context.get(workerContext), isEmergency);
  const warning = warn(outcome.lead?.message.slice(0, MAX_MESSAGE_LENGTH) ?? "");
  return data({ outcome, warning }, { status: HTTP_STATUS[outcome.status] });
}

export const headers: Route.HeadersFunction = ({ loaderHeaders }) => loaderHeaders;

export const meta: Route.MetaFunction = ({ loaderData }) => [
  ...pageMeta(loaderData.page),
  localBusiness(loaderData.page),
];

export default function Contact({
  loaderData: { page, closures, form },
  actionData,
}: Route.ComponentProps): ReactElement {
  return (
    <ContactPage image={page.image} closures={closures}>
      <ContactForm
        {...form}
        outcome={actionData?.outcome}
        warning={
          actionData?.warning.emergencyMessage && <EmergencyNotice {...actionData.warning} />
        }
      />
    </ContactPage>
  );
}
