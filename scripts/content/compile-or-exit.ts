import type { CompiledContent } from "./compile-folder.ts";
import { compileContent } from "./compile.ts";
import { MediaFolder } from "./media-folder.ts";
import { ContentError } from "./problem.ts";

/** For a command that only reads the content. Mistakes are printed, and end it. */
export async function compileOrExit(): Promise<CompiledContent> {
  try {
    return await compileContent("content", new MediaFolder("public/media"));
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    console.error(error.message);
    return process.exit(1);
  }
}
