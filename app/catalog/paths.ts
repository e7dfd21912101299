/** Every page that is not a service. Each has an entry in `pagesSchema`. */
export const paths = {
  home: "/",
  services: "/rejuvenate/all-services",
  finder: "/rejuvenate/quiz",
  checker: "/product-search",
  osmosis: "/rejuvenate/osmosis",
  priceGuide: "/osmosis-pricing",
  acne: "/rejuvenate/acne",
  teenAcne: "/teen-acne-packages",
  brochure: "/rejuvenate/brochure",
  faq: "/rejuvenate/faq",
  pricing: "/rejuvenate/pricing",
  contact: "/rejuvenate/contact",
  team: "/rejuvenate/team",
  policies: "/rejuvenate/policies",
  results: "/rejuvenate/results",
  privacy: "/privacy",
} as const;

export type PageName = keyof typeof paths;

/** Second addresses of two pages. Their canonical URLs stay those in `paths`. */
export const aliases = {
  home: "/rejuvenate",
  teenAcne: "/rejuvenate/teen-acne",
} as const;

export const apiPaths = {
  search: "/api/search-faq",
  analyze: "/api/analyze-product",
  products: "/api/products.csv",
  health: "/api/health",
  count: "/api/count",
} as const;

/** For staff alone. */
export const deskPaths = {
  home: "/desk",
  leads: "/desk/leads",
  leadsCsv: "/desk/leads.csv",
  erase: "/desk/erase",
  insights: "/desk/insights",
  status: "/desk/status",
} as const;

export const editorPaths = {
  home: "/edit/",
  signIn: "/edit/sign-in",
  signedIn: "/edit/signed-in",
  assets: "/edit/assets/",
} as const;

export function deskLeadPath(id: number | string): string {
  return `${deskPaths.leads}/${id}`;
}

export function deskBurstPath(id: number | string): string {
  return `${deskPaths.home}/held/${id}`;
}

/** Services that have an address of their own, outside /rejuvenate/services. */
export const OWN_PATH_SERVICES = ["glo2facial"];

export function servicePath(slug: string): string {
  return OWN_PATH_SERVICES.includes(slug) ? `/rejuvenate/${slug}` : `/rejuvenate/services/${slug}`;
}

export function aftercarePath(slug: string): string {
  return `/rejuvenate/aftercare/${slug}`;
}
