import { unzlibSync } from "fflate";
import { byteText } from "../bytes.ts";
import { findGpsRecord } from "./exif-location.ts";
import { type Chunk, isPng, readChunks, writeChunks } from "./png.ts";

// oxlint-disable-next-line no-control-regex -- these are the bytes that start an Exif block
const TIFF_HEADER = /II\*\0|MM\0\*/g;
/** XMP may write a property as an attribute or as an element. */
const XMP_GPS =
  /:(?<=[\s<]([\w-]{1,30}):)(GPS\w+)(?:\s*=\s*(?:"[^"<]*"|'[^'<]*')|>[^<]*<\/\1:\2>)/gi;
/** ISO 6709, as in the video that an Android motion photo carries. */
const VIDEO_GPS = /[+-]\d\d\.\d{3,}[+-]\d{1,3}\.\d{3,}(?:[+-][\d.]+)?\//g;
const LARGEST_TEXT = 4 * 1024 * 1024;

interface Place {
  bytes: Uint8Array;
  /** What may overwrite it and leave the file well formed. */
  filler: number;
}

/** Whether a photograph's file holds the coordinates of where it was taken. */
export function holdsLocation(photo: Uint8Array): boolean {
  if (!isPng(photo)) return findPlaces(photo).length > 0;
  return readChunks(photo).some((chunk) => findPlaces(metadataIn(chunk)).length > 0);
}

/** The same file less its coordinates. Its pixels, orientation and colors are untouched. */
export function withoutLocation(photo: Uint8Array): Uint8Array {
  if (!isPng(photo)) return blanked(photo);
  return writeChunks(
    readChunks(photo).flatMap((chunk) => {
      if (findPlaces(metadataIn(chunk)).length === 0) return [chunk];
      return chunk.type === "eXIf" ? [{ ...chunk, data: blanked(chunk.data) }] : [];
    }),
  );
}

/** Overwriting moves nothing, so every offset in the file stays right. */
function blanked(original: Uint8Array): Uint8Array {
  const copy = new Uint8Array(original);
  for (const { bytes, filler } of findPlaces(copy)) bytes.fill(filler);
  return copy;
}

/**
 * Searches the whole file and not one format's own slots, because phones also put coordinates in
 * the previews, second pictures and videos that they append.
 */
function findPlaces(file: Uint8Array): Place[] {
  const text = byteText(file);
  const exif = [...text.matchAll(TIFF_HEADER)]
    .flatMap(({ index }) => findGpsRecord(file.subarray(index)))
    .map((bytes) => ({ bytes, filler: 0 }));
  const xmp = [...text.matchAll(XMP_GPS)].map(({ 0: match, 1: prefix = "", index }) => {
    const start = index - prefix.length - (match.endsWith(">") ? 1 : 0);
    return file.subarray(start, index + match.length);
  });
  const video = [...text.matchAll(VIDEO_GPS)].map(({ 0: match, index }) =>
    file.subarray(index, index + match.length),
  );
  return [...exif, ...[...xmp, ...video].map((bytes) => ({ bytes, filler: 0x20 }))];
}

/** PNG may compress its text, and ImageMagick writes Exif there in hexadecimal. */
function metadataIn({ type, data }: Chunk): Uint8Array {
  if (type === "eXIf") return data;
  if (!/^(tEXt|zTXt|iTXt)$/.test(type)) return new Uint8Array();

  const stored = byteText(data);
  // oxlint-disable-next-line no-control-regex -- a zero byte ends each field of the chunk's header
  const header = (type === "iTXt" ? /^[^\0]*\0\x01\0[^\0]*\0[^\0]*\0/ : /^[^\0]*\0\0/).exec(stored);
  const text = header ? inflate(data.subarray(header[0].length)) : data;
  if (!stored.startsWith("Raw profile type")) return text;
  const digits = /\n *\d+\n([\da-f\s]+)/i.exec(byteText(text))?.[1] ?? "";
  return Uint8Array.from(digits.match(/\w\w/g) ?? [], (pair) => parseInt(pair, 16));
}

function inflate(compressed: Uint8Array): Uint8Array {
  try {
    return unzlibSync(compressed, { out: new Uint8Array(LARGEST_TEXT) });
  } catch {
    // No other program can read it either.
    return new Uint8Array();
  }
}
