import type { ReactElement } from "react";
import { data, redirect } from "react-router";
import { aftercarePath, paths } from "#app/catalog/paths.ts";
import type { Service } from "#app/catalog/schemas/service.ts";
import { hiddenSlugs, services } from "#app/catalog/services.server.ts";
import { AftercarePage } from "#app/features/aftercare/aftercare-page.tsx";
import { pageMeta } from "#app/site/meta.ts";
import { READING_PAGE } from "#app/site/page-scripts.tsx";
import type { Route } from "./+types/aftercare";

export const handle = READING_PAGE;

export function loader({ params }: Route.LoaderArgs): { service: Service } {
  // Whoever holds this link has had the treatment, and needs a way to reach the clinic.
  if (hiddenSlugs.includes(params.slug)) throw redirect(paths.contact);
  const service = services.find(({ slug }) => slug === params.slug);
  if (!service) throw data(null, { status: 404 });
  return { service };
}

export const meta: Route.MetaFunction = ({ loaderData: { service } }) =>
  pageMeta(
    {
      path: aftercarePath(service.slug),
      title: `${service.name} Aftercare`,
      description: `After ${service.name}: the signs that need a call or 911, and how to look after yourself.`,
      socialImage: service.aftercareSocialImage,
    },
    [{ title: service.name, path: service.path }],
  );

export default function Aftercare({ loaderData }: Route.ComponentProps): ReactElement {
  return <AftercarePage {...loaderData} />;
}
