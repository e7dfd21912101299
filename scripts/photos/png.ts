import { byteText, crc32, joinBytes, textBytes, viewOf } from "../bytes.ts";

const SIGNATURE = "\x89PNG\r\n\x1A\n";
/** A chunk's length, type and checksum. */
const FRAMING = 12;

export interface Chunk {
  type: string;
  data: Uint8Array;
}

export function isPng(bytes: Uint8Array): boolean {
  return byteText(bytes.subarray(0, SIGNATURE.length)) === SIGNATURE;
}

/** The whole chunks of a PNG. The last is IEND, unless the file is cut short. */
export function readChunks(png: Uint8Array): Chunk[] {
  const chunks: Chunk[] = [];
  let start = SIGNATURE.length;
  while (start + FRAMING <= png.length && chunks.at(-1)?.type !== "IEND") {
    const end = start + FRAMING + viewOf(png).getUint32(start);
    if (end > png.length) break;
    const type = byteText(png.subarray(start + 4, start + 8));
    chunks.push({ type, data: png.subarray(start + 8, end - 4) });
    start = end;
  }
  return chunks;
}

export function writeChunks(chunks: Chunk[]): Uint8Array {
  const framed = chunks.flatMap(({ type, data }) => {
    const body = joinBytes([textBytes(type), data]);
    return [uint32(data.length), body, uint32(crc32(body))];
  });
  return joinBytes([textBytes(SIGNATURE), ...framed]);
}

function uint32(value: number): Uint8Array {
  return Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);
}
