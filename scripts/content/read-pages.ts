import { paths } from "#app/catalog/paths.ts";
import { type PageInfo, pagesSchema } from "#app/catalog/schemas/page.ts";
import type { z } from "zod";
import type { Sources } from "./sources.ts";

type PagesFile = z.infer<typeof pagesSchema>;

export function readPages({ open, hidden }: Sources): PagesFile | undefined {
  const file = open("pages.yaml");
  hidden.noteMentions(file, "*.(title|description)");
  return file.parse(pagesSchema);
}

export function publishPages(
  { images }: Sources,
  pages: PagesFile,
  clinicName: string,
): Record<string, PageInfo> {
  const pathOf = new Map<string, string>(Object.entries(paths));
  return Object.fromEntries(
    Object.entries(pages).map(([name, { title, description, image }]) => [
      name,
      {
        path: pathOf.get(name) ?? paths.home,
        title,
        description,
        image: images.publish(image),
        socialImage: images.publishCard({ title, clinicName, file: image.file }),
      },
    ]),
  );
}
