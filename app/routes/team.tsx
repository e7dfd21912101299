import type { ReactElement } from "react";
import { pages } from "#app/catalog/pages.server.ts";
import { TeamPage } from "#app/features/team/team-page.tsx";
import { loadProfiles, type Profile } from "#app/features/team/team.server.ts";
import { pageMeta, type WithPage } from "#app/site/meta.ts";
import { READING_PAGE } from "#app/site/page-scripts.tsx";
import type { Route } from "./+types/team";

export const handle = READING_PAGE;

export function loader(): WithPage<{ profiles: Profile[] }> {
  return { page: pages.team, profiles: loadProfiles() };
}

export const meta: Route.MetaFunction = ({ loaderData }) => pageMeta(loaderData.page);

export default function Team({ loaderData }: Route.ComponentProps): ReactElement {
  return <TeamPage profiles={loaderData.profiles} />;
}
