import { parse } from "node:path/posix";
import sharp from "sharp";
import type { Image } from "#app/catalog/image.ts";
import type { ImageReference } from "#app/catalog/schemas/fields.ts";
import type { ContentFolder } from "./content-folder.ts";
import { contentHash, type MediaFolder } from "./media-folder.ts";
import { slugify } from "./slugify.ts";
import { didYouMean } from "./suggest.ts";
import type { Check } from "./yaml-file.ts";

const PHOTO = /\.(jpe?g|png)$/i;
const WIDTHS = [400, 800, 1200, 1600];

interface Original {
  name: string;
  bytes: Buffer;
  width: number;
  height: number;
}

export interface ImageLibrary {
  check: Check;
  /** The bytes of a picture as the clinic supplied it. */
  original: (file: string) => Buffer;
  /** `name` replaces the file's own in its public address. */
  publish: (reference: ImageReference, name?: string) => Image;
}

export async function openImages(folder: ContentFolder, media: MediaFolder): Promise<ImageLibrary> {
  const files = folder.list("images");
  const read = await Promise.all(files.map((file) => readOriginal(folder, file)));
  const originals = read.filter((original) => original !== undefined);
  const names = files.map((file) => file.replace("images/", ""));

  /** A photograph takes the place of the drawing of the same name, with no other edit. */
  function find(file: string): Original | undefined {
    const namesakes = originals.filter(({ name }) => stem(name) === stem(file));
    const photos = namesakes.filter(({ name }) => PHOTO.test(name));
    return photos.find(({ name }) => name === file) ?? photos[0] ?? namesakes[0];
  }

  function get(file: string): Original {
    const original = find(file);
    if (!original) throw new Error(`The picture ${file} was used before it was checked.`);
    return original;
  }

  return {
    check: (file) =>
      find(file) || names.includes(file)
        ? undefined
        : `There is no picture "${file}" in content/images.${didYouMean(file, names) || " Put it there, or name another."}`,
    original: (file) => get(file).bytes,
    publish: ({ file, alt }, name) => ({ ...publish(get(file), media, name), alt }),
  };
}

function stem(file: string): string {
  const { dir, name } = parse(file);
  return `${dir}/${name}`.toLowerCase();
}

async function readOriginal(folder: ContentFolder, file: string): Promise<Original | undefined> {
  const bytes = folder.bytes(file);
  if (!bytes) return undefined;
  if (!PHOTO.test(file) && !/\.svg$/i.test(file)) {
    folder.reportFile(file, "A picture must be a JPEG, PNG or SVG. Export it as a JPEG.");
    return undefined;
  }
  try {
    const { width, height } = (await sharp(bytes).metadata()).autoOrient;
    // The header of a half-copied photograph is intact, so only decoding it shows the damage.
    if (PHOTO.test(file)) await sharp(bytes).resize(8).toBuffer();
    return { name: file.replace("images/", ""), bytes, width, height };
  } catch {
    folder.reportFile(
      file,
      "This picture is damaged, or is not what its name says. Export it again.",
    );
    return undefined;
  }
}

function publish(
  { name, bytes, width, height }: Original,
  media: MediaFolder,
  publicName = parse(name).name,
): Omit<Image, "alt"> {
  const base = `${slugify(publicName)}-${contentHash(bytes)}`;
  if (!PHOTO.test(name)) {
    return { src: media.add(`${base}.svg`, () => bytes), width, height, sources: [] };
  }

  const widths = [...new Set(WIDTHS.map((size) => Math.min(size, width)))];
  const widest = Math.max(...widths);
  // sharp drops EXIF, GPS and the rest unless it is asked to keep them.
  const rendition = (format: "avif" | "webp", size: number): string =>
    media.add(`${base}-${size}.${format}`, () =>
      sharp(bytes).autoOrient().resize({ width: size }).toFormat(format, { effort: 3 }).toBuffer(),
    );
  return {
    src: rendition("webp", widest),
    width: widest,
    height: Math.round((height * widest) / width),
    sources: (["avif", "webp"] as const).map((format) => ({
      type: `image/${format}`,
      srcSet: widths.map((size) => `${rendition(format, size)} ${size}w`).join(", "),
    })),
  };
}
