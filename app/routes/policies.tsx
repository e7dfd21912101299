import type { ReactElement } from "react";
import { pages } from "#app/catalog/pages.server.ts";
import { policies } from "#app/catalog/policies.server.ts";
import type { Policies } from "#app/catalog/schemas/policies.ts";
import { PoliciesPage } from "#app/features/policies/policies-page.tsx";
import { pageMeta, type WithPage } from "#app/site/meta.ts";
import { READING_PAGE } from "#app/site/page-scripts.tsx";
import type { Route } from "./+types/policies";

export const handle = READING_PAGE;

export function loader(): WithPage<{ policies: Policies }> {
  return { page: pages.policies, policies };
}

export const meta: Route.MetaFunction = ({ loaderData }) => pageMeta(loaderData.page);

export default function PoliciesRoute({ loaderData }: Route.ComponentProps): ReactElement {
  return <PoliciesPage policies={loaderData.policies} />;
}
