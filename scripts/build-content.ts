import { compileContent } from "./content/compile.ts";
import { writeModules } from "./content/write-modules.ts";
import { MediaFolder } from "./content/media-folder.ts";
import { ContentError, formatProblem } from "./content/problem.ts";

try {
  const media = new MediaFolder("public/media");
  const { folder, modules } = await compileContent("content", media);
  await media.write(({ file, number, total }) => {
    console.log(`Preparing photograph ${number} of ${total}: content/${file}`);
  });
  writeModules("app/generated", modules);
  for (const note of folder.notes) console.log(formatProblem(note));
  console.log(
    `The content is in order: ${folder.opened.length} files, the price list and the pictures.`,
  );
} catch (error) {
  if (!(error instanceof ContentError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
