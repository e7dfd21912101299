import sharp from "sharp";

const [LONG, SHORT] = [4032, 3024];
/** Grain sizes in pixels, with their strengths: shapes, texture, fine detail and sensor noise. */
const OCTAVES = [
  { grain: 500, strength: 150 },
  { grain: 100, strength: 60 },
  { grain: 24, strength: 34 },
  { grain: 6, strength: 24 },
  { grain: 1, strength: 14 },
];

/** A 12-megapixel JPEG with detail at every scale, as a camera's has. Flat color would encode in no time. */
export async function samplePhoto(seed: number, isPortrait: boolean): Promise<Buffer> {
  let state = seed + 1;
  const random = (): number => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 24;
  const pixels = new Uint8ClampedArray(LONG * SHORT * 3).fill(128);

  for (const { grain, strength } of OCTAVES) {
    // As in a real scene, only the large shapes differ in hue.
    const channels = grain >= 100 ? 3 : 1;
    const raw = {
      width: Math.ceil(LONG / grain),
      height: Math.ceil(SHORT / grain),
      channels,
    } as const;
    const noise = new Uint8Array(raw.width * raw.height * channels).map(random);
    const layer = await sharp(noise, { raw }).resize(LONG, SHORT, { fit: "fill" }).raw().toBuffer();
    for (let i = 0; i < pixels.length; i++) {
      pixels[i] = (pixels[i] ?? 0) + (((layer[i] ?? 0) - 128) * strength) / 256;
    }
  }
  // A phone stores a portrait on its side, and says so in Exif.
  return sharp(pixels, { raw: { width: LONG, height: SHORT, channels: 3 } })
    .withMetadata({ orientation: isPortrait ? 6 : 1 })
    .jpeg({ quality: 92 })
    .toBuffer();
}
