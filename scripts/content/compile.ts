import { type CompiledContent, compileFolder } from "./compile-folder.ts";
import { openFolder } from "./disk-folder.ts";
import { openImages } from "./images.ts";
import type { MediaFolder } from "./media-folder.ts";
import { addSocialImage } from "./social-image.ts";

/**
 * Compiles a folder on disk. It writes nothing; pictures are planned in `media`.
 *
 * @throws ContentError with every mistake in the folder
 */
export async function compileContent(root: string, media: MediaFolder): Promise<CompiledContent> {
  const folder = openFolder(root);
  const images = await openImages(folder, media);
  const compiled = compileFolder(folder, {
    ...images,
    publishCard: ({ file, ...words }) =>
      addSocialImage(media, { ...words, picture: images.original(file) }),
  });
  images.addNotes();
  return compiled;
}
