import type { ReactElement } from "react";
import { data } from "react-router";
import { visit } from "#app/catalog/clinic.ts";
import { pages } from "#app/catalog/pages.server.ts";
import type { Visit } from "#app/catalog/schemas/visit.ts";
import { ContactPage } from "#app/features/contact/contact-page.tsx";
import { publishedUntil } from "#app/http/cache.ts";
import { localBusiness } from "#app/site/local-business.ts";
import { pageMeta, type WithPage } from "#app/site/meta.ts";
import { READING_PAGE } from "#app/site/page-scripts.tsx";
import type { Route } from "./+types/contact";

export const handle = READING_PAGE;

export function loader(): ReturnType<typeof data<WithPage<Pick<Visit, "closures">>>> {
  const now = Date.now();
  const closures = visit.closures.filter(({ endsAt }) => endsAt > now);
  const changes = closures.map(({ endsAt }) => endsAt);
  return data({ page: pages.contact, closures }, { headers: publishedUntil(changes, now) });
}

export const headers: Route.HeadersFunction = ({ loaderHeaders }) => loaderHeaders;

export const meta: Route.MetaFunction = ({ loaderData }) => [
  ...pageMeta(loaderData.page),
  localBusiness(loaderData.page),
];

export default function Contact({ loaderData }: Route.ComponentProps): ReactElement {
  return <ContactPage image={loaderData.page.image} closures={loaderData.closures} />;
}
