/** The flags of a WebP's VP8X chunk that announce EXIF and XMP data. */
const METADATA_FLAGS = 0b1100;

/**
 * Sveltia draws each photograph anew as a WebP, which leaves its location behind. If it cannot, it
 * sends the original, and git would keep that for good.
 */
export function findPictureFault(name: string, bytes: Uint8Array): string | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 16));
  const hasMetadata = head.endsWith("VP8X") && ((bytes[20] ?? 0) & METADATA_FLAGS) !== 0;
  const isBareWebp = name.endsWith(".webp") && /^RIFF[^]{4}WEBP/.test(head) && !hasMetadata;
  const isDrawing = name.endsWith(".svg") && new TextDecoder().decode(bytes).includes("<svg");
  return isBareWebp || isDrawing
    ? undefined
    : `"${name.replace("images/", "")}" could not be read as a photograph, so it was not saved. Choose a JPEG, PNG, HEIC, WebP or AVIF file.`;
}
