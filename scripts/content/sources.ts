import type { Product } from "#app/catalog/product.ts";
import { readPriceList } from "../prices/read-price-list.ts";
import type { ContentFolder } from "./content-folder.ts";
import { Figures, slugOf } from "./figures.ts";
import { HiddenServices } from "./hidden-services.ts";
import type { Pictures } from "./pictures.ts";
import { PRODUCT_FIELDS } from "./product-mentions.ts";
import { linkCheck, productCheck, serviceCheck } from "./references.ts";
import type { Check, YamlFile } from "./yaml-file.ts";

/** What each part of the content build reads from. */
export interface Sources {
  folder: ContentFolder;
  images: Pictures;
  products: Product[];
  serviceFiles: YamlFile[];
  isService: Check;
  isProduct: Check;
  figures: Figures;
  hidden: HiddenServices;
  /**
   * Opens a file with its figures filled in, and its links, pictures and products checked.
   * A file that may be missing or blank reads as `blank`.
   */
  open: (file: string | YamlFile, blank?: object) => YamlFile;
}

export function openSources(folder: ContentFolder, images: Pictures): Sources {
  const { products, isWhole } = readProducts(folder);
  const serviceFiles = folder.yamlIn("services");
  const slugs = serviceFiles.map(slugOf);
  const figures = new Figures(folder, serviceFiles);
  const isLink = linkCheck(slugs);
  // A faulty price list would make every recommendation look wrong too.
  const isProduct: Check = isWhole
    ? productCheck(products.map(({ name }) => name))
    : () => undefined;

  function open(nameOrFile: string | YamlFile, blank?: object): YamlFile {
    const file = typeof nameOrFile === "string" ? folder.yaml(nameOrFile, blank) : nameOrFile;
    figures.fill(file).check("**.url", isLink).check("**.image.file", images.check);
    for (const { files, pattern } of PRODUCT_FIELDS) {
      if (file.name.startsWith(files)) file.check(pattern, isProduct);
    }
    return file;
  }

  const hidden = new HiddenServices(folder, serviceFiles);
  const isService = serviceCheck(slugs);
  return {
    folder,
    images,
    products,
    serviceFiles,
    isService,
    isProduct,
    figures,
    hidden,
    open,
  };
}

function readProducts(folder: ContentFolder): { products: Product[]; isWhole: boolean } {
  const file = "products.csv";
  const bytes = folder.bytes(file);
  if (!bytes) return { products: [], isWhole: false };
  const { products, problems } = readPriceList(bytes);
  folder.problems.push(...problems.map((problem) => ({ ...problem, file })));
  return { products, isWhole: problems.length === 0 };
}
