import type { ContentFolder } from "./content-folder.ts";
import type { FieldPath, YamlFile } from "./yaml-file.ts";

/** Every place where content names a product. `files` is a file, or a folder of them. */
export const PRODUCT_FIELDS = [
  { files: "services/", pattern: "products.*.name" },
  { files: "acne.yaml", pattern: "(packages|homeCare).*.(products|skincareAddons).*" },
  { files: "checker.yaml", pattern: "suggestions.*.name" },
];

/** These name products too. The build checks them apart, since their mend must keep the caution. */
const CAUTION_LISTS = { files: "price-guide.yaml", pattern: "(alsoContainVitaminA|supplements).*" };

export function productFieldsOf(file: YamlFile): { value: string; path: FieldPath }[] {
  return PRODUCT_FIELDS.flatMap(({ files, pattern }) =>
    file.name.startsWith(files) ? file.values(pattern) : [],
  );
}

export interface ProductMention {
  product: string;
  file: string;
  line: number;
}

export function findProductMentions(folder: ContentFolder): ProductMention[] {
  return [...PRODUCT_FIELDS, CAUTION_LISTS].flatMap(({ files, pattern }) =>
    (files.endsWith("/") ? folder.yamlIn(files) : [folder.yaml(files)]).flatMap((file) =>
      file
        .values(pattern)
        .map(({ value, path }) => ({ product: value, file: file.name, line: file.lineOf(path) })),
    ),
  );
}
