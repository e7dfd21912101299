import type { Image } from "#app/catalog/image.ts";
import type { ImageReference } from "#app/catalog/schemas/fields.ts";
import type { Check } from "./yaml-file.ts";

/** What compiling needs of the pictures. The build reads and converts them; the editor has only names. */
export interface Pictures {
  check: Check;
  /** `name` replaces the file's own in its public address. */
  publish: (reference: ImageReference, name?: string) => Image;
  /** The address of a link preview. */
  publishCard: (card: { title: string; clinicName: string; file: string }) => string;
}
