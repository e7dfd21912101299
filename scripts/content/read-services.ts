import { findInexactPrice } from "#app/catalog/exact-price.ts";
import { servicePath } from "#app/catalog/paths.ts";
import type { Clinic } from "#app/catalog/schemas/clinic.ts";
import { type ImageReference, slug as slugSchema } from "#app/catalog/schemas/fields.ts";
import {
  type HiddenService,
  type Service,
  type ServiceGroup,
  serviceGroupsSchema,
  serviceSchema,
} from "#app/catalog/schemas/service.ts";
import { slugOf } from "./figures.ts";
import type { TreatmentMenu } from "./read-treatment-prices.ts";
import { uniqueCheck } from "./references.ts";
import { withDefaultWording } from "./service-defaults.ts";
import type { Sources } from "./sources.ts";
import type { YamlFile } from "./yaml-file.ts";

/** Takes the services that no group lists. */
const LAST_GROUP = { title: "More treatments", description: "Also on our menu." };
const MOST_RELATED = 3;

export interface ServiceContent {
  groups: ServiceGroup[];
  hidden: HiddenService[];
  /** The shown services in their groups' order. Call it only once the content has no problems. */
  publish: (clinic: Clinic, defaultImage: ImageReference) => Service[];
}

export function readServices(sources: Sources, menu: TreatmentMenu): ServiceContent {
  const { open, isService, images, hidden } = sources;
  const read = sources.serviceFiles.flatMap((file) => {
    const slug = slugOf(file);
    if (!slugSchema.safeParse(slug).success) {
      file.report(
        [],
        "The file's name is its address. Use lower-case letters, digits and hyphens.",
      );
    }
    const service = open(file)
      .check("related.*", isService)
      .check("**", (text) => findInexactPrice(text, "prose"))
      .parse(serviceSchema);
    if (service && !service.injectable && isNamedAsInjection(file)) {
      const message = "If this is an injection, add `injectable: true` and its `warningSigns`.";
      sources.folder.notes.push(file.locate(["name"], message));
    }
    if (!hidden.has(slug))
      hidden.noteMentions(file, "(description|intro|about|sections|closing).**");
    return service ? [{ ...service, slug }] : [];
  });

  const shown = read.filter((service) => !service.hidden);
  const groups = readGroups(
    sources,
    shown.map(({ slug }) => slug),
  );
  const order = groups.flatMap((group) => group.services);
  const neighbours = (slug: string): string[] =>
    groups.find((group) => group.services.includes(slug))?.services ?? [];

  return {
    groups,
    hidden: read
      .filter((service) => service.hidden)
      .map(({ slug, name, alsoKnownAs, warningSigns }) => ({
        slug,
        name,
        alsoKnownAs,
        warningSigns,
      })),
    publish: (clinic, defaultImage) => {
      const socialImage = (title: string, { file }: ImageReference): string =>
        images.publishCard({ title, clinicName: clinic.name, file });
      return shown
        .toSorted((a, b) => order.indexOf(a.slug) - order.indexOf(b.slug))
        .map(({ hidden: _shown, commonName, image = defaultImage, ...service }) => ({
          ...service,
          ...withDefaultWording(service),
          title: `${commonName ?? service.name} in ${clinic.address.town}`,
          path: servicePath(service.slug),
          prices: menu.prices.flatMap(({ service: slug, ...price }) =>
            slug === service.slug ? [price] : [],
          ),
          sections: service.sections.filter(
            (section) => !("url" in section && hidden.isLinkedBy(section.url)),
          ),
          related: (service.related ?? neighbours(service.slug))
            .filter((slug) => slug !== service.slug && !hidden.has(slug))
            .slice(0, MOST_RELATED),
          image: images.publish(image),
          socialImage: socialImage(service.name, image),
          aftercareSocialImage: socialImage(`${service.name} Aftercare`, image),
        }));
    },
  };
}

export function isNamedAsInjection(file: YamlFile): boolean {
  return file.values("name").some(({ value }) => /\binject|\bshots?\b/i.test(value));
}

function readGroups({ open, isService, hidden }: Sources, shown: string[]): ServiceGroup[] {
  const file = open("service-groups.yaml")
    .check("*.services.*", isService)
    .check("*.services.*", uniqueCheck("is listed twice. Keep it in one group."));
  hidden.noteMentions(file, "*.(title|description)");
  const groups = file.parse(serviceGroupsSchema) ?? [];
  const listed = groups.flatMap(({ services }) => services);
  return [...groups, { ...LAST_GROUP, services: shown.filter((slug) => !listed.includes(slug)) }]
    .map((group) => ({ ...group, services: group.services.filter((slug) => shown.includes(slug)) }))
    .filter(({ services }) => services.length > 0);
}
