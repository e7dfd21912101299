import type { ReactElement } from "react";
import { pages } from "#app/catalog/pages.server.ts";
import { ContactPage } from "#app/features/contact/contact-page.tsx";
import { pageMeta, type WithPage } from "#app/site/meta.ts";
import { READING_PAGE } from "#app/site/page-scripts.tsx";
import type { Route } from "./+types/contact";

export const handle = READING_PAGE;

export function loader(): WithPage {
  return { page: pages.contact };
}

export const meta: Route.MetaFunction = ({ loaderData }) => pageMeta(loaderData.page);

export default function Contact(): ReactElement {
  return <ContactPage />;
}
