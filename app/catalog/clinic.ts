import site from "#app/generated/site.ts";

export const { clinic, visit, hasSamples, hasSamplePrices, notFound: notFoundPage } = site;
