import { ContentFolder } from "#scripts/content/content-folder.ts";
import type { Snapshot } from "./repository.ts";

export function toFolder(snapshot: Snapshot): ContentFolder {
  return new ContentFolder({
    names: [...snapshot.keys()],
    read: (name) => snapshot.get(name) ?? new Uint8Array(),
  });
}
