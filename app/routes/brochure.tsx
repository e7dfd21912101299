import type { ReactElement } from "react";
import { pages } from "#app/catalog/pages.server.ts";
import { BrochurePage } from "#app/features/brochure/brochure-page.tsx";
import { type BrochureData, loadBrochure } from "#app/features/brochure/brochure.server.ts";
import { pageMeta, type WithPage } from "#app/site/meta.ts";
import { READING_PAGE } from "#app/site/page-scripts.tsx";
import type { Route } from "./+types/brochure";

export const handle = READING_PAGE;

export function loader(): WithPage<BrochureData> {
  return { page: pages.brochure, ...loadBrochure() };
}

export const meta: Route.MetaFunction = ({ loaderData }) => pageMeta(loaderData.page);

export default function Brochure({ loaderData }: Route.ComponentProps): ReactElement {
  return <BrochurePage {...loaderData} />;
}
