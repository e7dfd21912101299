import { clinicSchema } from "#app/catalog/schemas/clinic.ts";
import { ContentFolder } from "./content-folder.ts";
import { catalogType, type GeneratedModule } from "./generated-module.ts";
import type { MediaFolder } from "./media-folder.ts";
import { ContentError } from "./problem.ts";
import { readCheckerPage } from "./read-checker-page.ts";
import { readChecker } from "./read-checker.ts";
import { linkFaqs, readFaqs, withoutPhrasings } from "./read-faqs.ts";
import { readFinder } from "./read-finder.ts";
import { readHome } from "./read-home.ts";
import { readNotOffered } from "./read-not-offered.ts";
import { readPages } from "./read-pages.ts";
import { readSearch } from "./read-search.ts";
import { readServices } from "./read-services.ts";
import { readSkincare } from "./read-skincare.ts";
import { readVisit } from "./read-visit.ts";
import { findSamples } from "./samples.ts";
import { openSources } from "./sources.ts";

export interface CompiledContent {
  folder: ContentFolder;
  modules: GeneratedModule[];
}

/**
 * Works in two passes: read and check every file, then, only if all is well, publish.
 * It writes nothing; pictures are planned in `media`.
 *
 * @throws ContentError with every mistake in the folder
 */
export async function compileContent(root: string, media: MediaFolder): Promise<CompiledContent> {
  const folder = new ContentFolder(root);
  const sources = await openSources(folder, media);

  const clinic = sources.open("clinic.yaml").parse(clinicSchema);
  const visit = readVisit(sources, clinic?.timeZone ?? "UTC");
  const { groups, publish: publishServices } = readServices(sources);
  const faqEntries = readFaqs(sources);
  const notOffered = readNotOffered(sources);
  const publishPages = readPages(sources);
  const publishSearch = readSearch(sources);
  const parts = [readHome, readSkincare, readFinder, readChecker, readCheckerPage].map((read) =>
    read(sources),
  );
  if (!clinic || folder.problems.length > 0) throw new ContentError(folder.problems);

  const services = publishServices(clinic.name);
  const pages = publishPages(clinic.name);
  const faqs = linkFaqs(faqEntries, notOffered, services);
  const samples = findSamples(folder);
  const site = {
    clinic,
    visit,
    hasSamples: samples.length > 0,
    hasSamplePrices: samples.some(({ file }) => file === "price-guide.yaml"),
    notFound: pages.notFound,
  };

  const modules = [
    { name: "site", type: catalogType("schemas/clinic.ts", "Site"), value: site },
    { name: "pages", type: catalogType("schemas/page.ts", "Pages"), value: pages },
    {
      name: "services",
      type: `${catalogType("schemas/service.ts", "Service")}[]`,
      value: services,
    },
    {
      name: "groups",
      type: `${catalogType("schemas/service.ts", "ServiceGroup")}[]`,
      value: groups,
    },
    {
      name: "faqs",
      type: `${catalogType("schemas/faq.ts", "Faq")}[]`,
      value: faqs.map(withoutPhrasings),
    },
    ...publishSearch({ faqs, services, products: sources.products, notOffered }),
    ...parts.flatMap((publish) => publish()),
  ];
  // Search can check the emergency signs only once it is built.
  if (folder.problems.length > 0) throw new ContentError(folder.problems);
  return { folder, modules };
}
