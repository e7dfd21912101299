import type { MainModule } from "libheif-js/libheif-wasm/libheif.js";
import sharp, { type Sharp } from "sharp";
import { z } from "zod";

const decodedSchema = z.object({
  image: z.custom<Parameters<MainModule["heif_image_release"]>[0]>(),
  channels: z.tuple([
    z.object({
      width: z.number(),
      height: z.number(),
      stride: z.number(),
      data: z.instanceof(Uint8Array),
    }),
  ]),
});
const handleSchema = z.custom<Parameters<MainModule["heif_image_handle_release"]>[0]>(
  (value) => typeof value === "object" && value !== null && "delete" in value,
);

let decoder: MainModule | undefined;

/**
 * Decodes a HEIC, upright, which sharp's own build cannot. The pixels stay in the decoder's memory,
 * so they last only while `read` runs, and one call must end before the next starts.
 */
export async function decodeHeic<Result>(
  heic: Uint8Array,
  read: (pixels: Sharp) => Promise<Result>,
): Promise<Result> {
  const libheif = (decoder ??= (await import("libheif-js/wasm-bundle.js")).default);
  const context = libheif.heif_context_alloc();
  const releases = [() => libheif.heif_context_free(context)];
  try {
    libheif.heif_context_read_from_memory(context, heic);
    const handle = handleSchema.parse(libheif.heif_js_context_get_primary_image_handle(context));
    releases.unshift(() => libheif.heif_image_handle_release(handle));

    const channels = libheif.heif_image_handle_has_alpha_channel(handle) ? 4 : 3;
    const { heif_chroma_interleaved_RGB: rgb, heif_chroma_interleaved_RGBA: rgba } =
      libheif.heif_chroma;
    const colorspace = libheif.heif_colorspace.heif_colorspace_RGB;
    const decoded = decodedSchema.parse(
      await libheif.heif_js_decode_image2(handle, colorspace, channels === 4 ? rgba : rgb),
    );
    releases.unshift(() => libheif.heif_image_release(decoded.image));

    // libheif pads its rows, and sharp takes them packed.
    const [{ width, height, stride, data }] = decoded.channels;
    const row = width * channels;
    for (let y = 1; y < height; y++) {
      data.copyWithin(y * row, y * stride, y * stride + row);
    }
    return await read(sharp(data.subarray(0, row * height), { raw: { width, height, channels } }));
  } finally {
    for (const release of releases) release();
  }
}
