import { randomUUID } from "node:crypto";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

/**
 * A rename within one folder is atomic, so a reader sees the old file or the new, never a part.
 * The draft's name starts with a dot, which the content build passes over.
 */
export function replaceFile(path: string, data: string | Uint8Array): void {
  const draft = join(dirname(path), `.${basename(path)}.${randomUUID()}`);
  try {
    writeFileSync(draft, data, { flush: true });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
