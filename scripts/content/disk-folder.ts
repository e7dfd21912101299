import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { ContentFolder } from "./content-folder.ts";

/** Every file under a folder, with forward slashes. */
export function listFiles(root: string): string[] {
  if (!existsSync(root)) return [];
  return readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(root, join(entry.parentPath, entry.name)).replaceAll(sep, "/"));
}

export function openFolder(root: string): ContentFolder {
  return new ContentFolder({
    names: listFiles(root),
    read: (name) => readFileSync(join(root, name)),
  });
}
