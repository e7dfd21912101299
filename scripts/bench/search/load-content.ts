import type { SearchWording } from "#app/catalog/schemas/search.ts";
import type { SearchContent } from "#app/features/search/engine/index/content.ts";
import { compileContent } from "#scripts/content/compile.ts";
import { MediaFolder } from "#scripts/content/media-folder.ts";

/** Reads content/ as it stands, so that an edit can be measured without a build. Writes nothing. */
export async function loadContent(): Promise<{ wording: SearchWording; content: SearchContent }> {
  return (await compileContent("content", new MediaFolder("public/media"))).search;
}
