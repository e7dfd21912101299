import type { StaffMember } from "#app/catalog/schemas/team.ts";
import { getService } from "#app/catalog/services.server.ts";
import { team } from "#app/catalog/team.server.ts";

export type Profile = StaffMember & { treatments: { name: string; path: string }[] };

export function loadProfiles(): Profile[] {
  return team.map((member) => ({
    ...member,
    treatments: member.performs.map(getService).map(({ name, path }) => ({ name, path })),
  }));
}
