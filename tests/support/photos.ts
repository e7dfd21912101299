import { readFileSync } from "node:fs";
import sharp from "sharp";

export const [ORANGE, BLUE] = [
  [220, 90, 40],
  [40, 90, 200],
];

/** 100 by 150 once upright, orange over blue. Like an iPhone's: on its side, in Display P3, with GPS. */
export const HEIC = readFileSync(new URL("../fixtures/sideways-p3-gps.heic", import.meta.url));

export const GPS = {
  GPSLatitudeRef: "N",
  GPSLatitude: "34/1 6/1 0/1",
  GPSLongitudeRef: "W",
  GPSLongitude: "118/1 12/1 0/1",
};

export const plain = (width = 150, height = 100) =>
  sharp({ create: { width, height, channels: 3, background: "tan" } });

/** The picture in `HEIC`, in a format that sharp can write. */
export function phonePhoto(format: "jpeg" | "png" | "webp" | "avif") {
  const raw = { width: 150, height: 100, channels: 3 } as const;
  const pixels = Array.from({ length: 150 * 100 }, (_, i) => (i % 150 < 75 ? ORANGE : BLUE));
  return sharp(Buffer.from(pixels.flat()), { raw })
    .withMetadata({ orientation: 6 })
    .withIccProfile("p3")
    .withExif({ IFD0: { Artist: "Private Person" }, IFD3: GPS })
    .toFormat(format, {
      quality: format === "png" ? undefined : 95,
      effort: format === "avif" ? 0 : undefined,
    })
    .toBuffer();
}

export async function phonePhotos() {
  const formats = ["jpeg", "png", "webp", "avif"] as const;
  const made = await Promise.all(
    formats.map(async (each) => [each, await phonePhoto(each)] as const),
  );
  return [["heic", HEIC] as const, ...made];
}
