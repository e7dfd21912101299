import { pages } from "#app/catalog/pages.server.ts";
import { aftercarePath, paths } from "#app/catalog/paths.ts";
import { services } from "#app/catalog/services.server.ts";

interface KnownPage {
  label: string;
  /** The treatment that it offers. Aftercare is read by those who have already booked. */
  treatment?: string;
}

/** The only pages that are counted, by canonical path. */
export const knownPages = new Map<string, KnownPage>([
  ...Object.values(pages).map(
    ({ path, title }) => [path, { label: path === paths.home ? "Home" : title }] as const,
  ),
  ...services.map(({ path, name, slug }) => [path, { label: name, treatment: slug }] as const),
  ...services.map(
    ({ name, slug }) => [aftercarePath(slug), { label: `${name} aftercare` }] as const,
  ),
]);

export const treatmentNames = new Map(services.map(({ slug, name }) => [slug, name]));
