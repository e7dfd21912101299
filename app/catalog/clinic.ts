import site from "#app/generated/site.ts";

export const {
  clinic,
  visit,
  hasSamples,
  hasSamplePrices,
  hasSampleMenu,
  absentPaths,
  notFound: notFoundPage,
} = site;
