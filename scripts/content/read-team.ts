import { type StaffMember, teamSchema } from "#app/catalog/schemas/team.ts";
import { isNamedAsInjection } from "./read-services.ts";
import { slugOf } from "./figures.ts";
import { slugify } from "./slugify.ts";
import type { Sources } from "./sources.ts";

const NOT_MEDICAL = /a?esthetician|cosmetologist|electrologist|medical assistant/i;
const MEDICAL = /physician|nurse|\b(MD|RN|NP|PA)\b/i;

export function readTeam(sources: Sources): () => StaffMember[] {
  const { open, isService, serviceFiles, figures, images, hidden } = sources;
  const file = open("team.yaml").check("*.performs.*", isService);
  const read = file.parse(teamSchema);
  const team = (read ?? []).map((member) => ({
    ...member,
    performs: member.performs.filter((slug) => !hidden.has(slug)),
  }));

  const medical = serviceFiles
    .filter((service) => service.isSet("(injectable|medical)") || isNamedAsInjection(service))
    .map(slugOf);
  for (const [i, { license, credentials, performs }] of (read ?? []).entries()) {
    const held = license?.type ?? credentials;
    if (!NOT_MEDICAL.test(held) || MEDICAL.test(held)) continue;
    for (const slug of performs.filter((each) => medical.includes(each))) {
      file.report(
        [i, "performs", performs.indexOf(slug)],
        `"${slug}" is a medical procedure, which California does not allow with the license "${held}". Remove it, or correct the license.`,
      );
    }
  }

  const clinicians = team.filter(({ performs }) => performs.some((slug) => medical.includes(slug)));
  figures.addOptional("team", read && { sample: clinicians.some(({ sample }) => sample) }, {
    clinicians: new Intl.ListFormat("en-GB").format(
      clinicians.map(({ name, credentials }) => `${name} (${credentials})`),
    ),
  });

  return () =>
    team.map((member, i) => {
      const isNamesake = team
        .slice(0, i)
        .some(({ name }) => slugify(name) === slugify(member.name));
      const id = `${slugify(member.name)}${isNamesake ? `-${i + 1}` : ""}`;
      return { ...member, id, image: images.publish(member.image) };
    });
}
