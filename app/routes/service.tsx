import type { ReactElement } from "react";
import { data, redirect } from "react-router";
import { paths, servicePath } from "#app/catalog/paths.ts";
import { hiddenSlugs } from "#app/catalog/services.server.ts";
import { serviceMeta } from "#app/features/services/service-meta.ts";
import {
  findServicePage,
  type ServicePageData,
} from "#app/features/services/service-page.server.ts";
import { ServicePage } from "#app/features/services/service-page.tsx";
import { READING_PAGE } from "#app/site/page-scripts.tsx";
import type { Route } from "./+types/service";

export const handle = READING_PAGE;

export function loader({ url }: Route.LoaderArgs): ServicePageData {
  // Not permanent, since the treatment may come back.
  if (hiddenSlugs.map(servicePath).includes(url.pathname))
    throw redirect(paths.services + url.search);
  const page = findServicePage(url.pathname);
  if (!page) throw data(null, { status: 404 });
  return page;
}

export const meta: Route.MetaFunction = ({ loaderData }) => serviceMeta(loaderData.service);

export default function Service({ loaderData }: Route.ComponentProps): ReactElement {
  return <ServicePage {...loaderData} />;
}
