import type { Image } from "#app/catalog/image.ts";
import { contentHash, type MediaFolder, type Picture } from "../content/media-folder.ts";
import { widestCopy } from "./working-copy.ts";

const SMALLER_WIDTHS = [400, 800, 1200];
/** More effort takes up to seven times as long, for files that look alike and are a tenth smaller. */
const ENCODINGS = {
  avif: { effort: 0, chromaSubsampling: "4:2:0" },
  webp: { effort: 2 },
} as const;

type Format = keyof typeof ENCODINGS;

/** Plans a photograph's copies at each width, whole and never enlarged. */
export function addRenditions(
  media: MediaFolder,
  photo: Picture,
  publicName: string,
): Omit<Image, "alt"> {
  const widest = widestCopy(photo);
  const widths = [...SMALLER_WIDTHS.filter((width) => width < widest), widest];
  const heightAt = (width: number): number =>
    Math.max(1, Math.round((photo.height * width) / photo.width));
  const base = `${publicName}-${contentHash(photo.hash, JSON.stringify(ENCODINGS))}`;

  const add = (format: Format, width: number): string =>
    media.add(`${base}-${width}.${format}`, photo, (pixels) =>
      pixels
        .resize(width, heightAt(width), { fit: "fill" })
        .toFormat(format, ENCODINGS[format])
        .toBuffer(),
    );
  return {
    src: add("webp", widest),
    width: widest,
    height: heightAt(widest),
    sources: (["avif", "webp"] as const).map((format) => ({
      type: `image/${format}`,
      srcSet: widths.map((width) => `${add(format, width)} ${width}w`).join(", "),
    })),
  };
}
