import type { MetaDescriptor } from "react-router";
import { clinic, hasSamples, notFoundPage } from "#app/catalog/clinic.ts";
import { paths } from "#app/catalog/paths.ts";
import type { PageInfo } from "#app/catalog/schemas/page.ts";

type Described = Pick<PageInfo, "path" | "title" | "description" | "socialImage">;

/** What a route loads: its page's own description, and whatever its view needs. */
export type WithPage<Data = unknown> = Data & { page: PageInfo };

interface Crumb {
  title: string;
  path: string;
}

const NOINDEX = { name: "robots", content: "noindex" };

/** From the configured origin, never the request's: the edge cache ignores the host. */
export function absoluteUrl(path: string): string {
  return `${clinic.siteUrl}${path}`;
}

export function structuredData(data: Record<string, unknown>): MetaDescriptor {
  return { "script:ld+json": { "@context": "https://schema.org", ...data } };
}

/** `parents` are the pages between Home and this one, and `name` is this one's among them. */
export function pageMeta(
  page: Described,
  parents: Crumb[] = [],
  name = page.title,
): MetaDescriptor[] {
  const url = absoluteUrl(page.path);
  return [
    ...describe(page),
    { tagName: "link", rel: "canonical", href: url },
    { property: "og:url", content: url },
    ...(hasSamples ? [NOINDEX] : []),
    ...(page.path === paths.home
      ? []
      : [breadcrumbs([...parents, { title: name, path: page.path }])]),
  ];
}

export function errorMeta(isNotFound: boolean): MetaDescriptor[] {
  return [
    ...(isNotFound ? describe(notFoundPage) : [{ title: `Error | ${clinic.name}` }]),
    NOINDEX,
  ];
}

function describe({ title, description, socialImage }: Described): MetaDescriptor[] {
  return [
    { title: `${title} | ${clinic.name}` },
    { name: "description", content: description },
    { property: "og:type", content: "website" },
    { property: "og:site_name", content: clinic.name },
    { property: "og:title", content: title },
    { property: "og:description", content: description },
    { property: "og:image", content: absoluteUrl(socialImage) },
    { property: "og:image:width", content: "1200" },
    { property: "og:image:height", content: "630" },
    { name: "twitter:card", content: "summary_large_image" },
  ];
}

function breadcrumbs(trail: Crumb[]): MetaDescriptor {
  return structuredData({
    "@type": "BreadcrumbList",
    itemListElement: [{ title: "Home", path: paths.home }, ...trail].map(({ title, path }, i) => ({
      "@type": "ListItem",
      position: i + 1,
      name: title,
      item: absoluteUrl(path),
    })),
  });
}
