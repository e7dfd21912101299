import { byteText, viewOf } from "../bytes.ts";
import { isHeif, readBoxes } from "./heif.ts";
import { isPng, readChunks } from "./png.ts";

const JPEG = { marker: 0xff, startOfImage: 0xd8, startOfScan: 0xda, endOfImage: 0xd9 };

/**
 * Whether a photograph stops before its own end, as a half-copied one does. Its header would still
 * read well, and decoding every photograph to find out would slow each build.
 */
export function isCutShort(bytes: Uint8Array): boolean {
  if (isPng(bytes)) return readChunks(bytes).at(-1)?.type !== "IEND";
  if (isHeif(bytes)) {
    return readBoxes(bytes).some(({ type, isWhole }) => !isWhole && /^(meta|mdat)$/.test(type));
  }
  if (/^RIFF.{4}WEBP/s.test(byteText(bytes.subarray(0, 12)))) {
    return viewOf(bytes).getUint32(4, true) + 8 > bytes.length;
  }
  return bytes[0] === JPEG.marker && bytes[1] === JPEG.startOfImage && !hasJpegEnd(bytes);
}

function hasJpegEnd(jpeg: Uint8Array): boolean {
  let at = 2;
  // The segments are stepped over, because a thumbnail in one has an end of its own.
  while (at + 4 <= jpeg.length && jpeg[at + 1] !== JPEG.startOfScan) {
    const isSegment = jpeg[at] === JPEG.marker && jpeg[at + 1] !== JPEG.marker;
    at += isSegment ? 2 + viewOf(jpeg).getUint16(at + 2) : 1;
  }
  while ((at = jpeg.indexOf(JPEG.marker, at + 1)) !== -1) {
    if (jpeg[at + 1] === JPEG.endOfImage) return true;
  }
  return false;
}
