import { byteText, viewOf } from "../bytes.ts";

interface Box {
  type: string;
  data: Uint8Array;
  isWhole: boolean;
}

/** Code points of ITU-T H.273, by which a HEIC or AVIF may name its colors in place of a profile. */
export interface ColorCodes {
  primaries: number;
  transfer: number;
}

export const DISPLAY_P3 = 12;
const BT_2020 = 9;
/** PQ and HLG. */
const HDR_TRANSFERS = [16, 18];

/** HEIC and AVIF share this container. */
export function isHeif(bytes: Uint8Array): boolean {
  return byteText(bytes.subarray(4, 8)) === "ftyp";
}

export function readBoxes(bytes: Uint8Array): Box[] {
  const view = viewOf(bytes);
  const boxes: Box[] = [];
  for (let start = 0; start + 8 <= bytes.length;) {
    // A size of 0 means "to the end", and 1 that a 64-bit size follows the type.
    const stated = view.getUint32(start);
    const isLong = stated === 1 && start + 16 <= bytes.length;
    const size = isLong ? Number(view.getBigUint64(start + 8)) : stated || bytes.length - start;
    if (size < 8) break;
    boxes.push({
      type: byteText(bytes.subarray(start + 4, start + 8)),
      data: bytes.subarray(start + (isLong ? 16 : 8), start + size),
      isWhole: start + size <= bytes.length,
    });
    start += size;
  }
  return boxes;
}

/** Of the main picture only: an iPhone's file also holds a preview and an HDR gain map. */
export function readColorCodes(heif: Uint8Array): ColorCodes | undefined {
  const described = child(child(heif, "meta").subarray(4), "iprp");
  const properties = readBoxes(child(described, "ipco"));
  const numbers = propertyNumbers(child(described, "ipma"), primaryItem(heif));
  const all = properties.filter(({ type }) => type === "colr");
  const own = all.filter((box) => numbers.includes(properties.indexOf(box) + 1));
  // Some cameras describe only the tiles that the main picture is made of, and list them first.
  const color = (own.length > 0 ? own : all.slice(0, 1)).find(
    ({ data }) => data.length >= 8 && byteText(data.subarray(0, 4)) === "nclx",
  );
  if (!color) return undefined;
  return { primaries: viewOf(color.data).getUint16(4), transfer: viewOf(color.data).getUint16(6) };
}

/** Such pixels look washed out on a web page. An iPhone's photograph is not one: its HDR is apart. */
export function isHdr(heif: Uint8Array): boolean {
  const codes = readColorCodes(heif);
  return !!codes && (codes.primaries === BT_2020 || HDR_TRANSFERS.includes(codes.transfer));
}

function child(parent: Uint8Array, type: string): Uint8Array {
  return readBoxes(parent).find((box) => box.type === type)?.data ?? new Uint8Array();
}

function primaryItem(heif: Uint8Array): number {
  return bigEndian(child(child(heif, "meta").subarray(4), "pitm").subarray(4));
}

function propertyNumbers(associations: Uint8Array, item: number): number[] {
  const [version = 0, , , flags = 0] = associations;
  const [idSize, numberSize] = [version === 0 ? 2 : 4, flags & 1 ? 2 : 1];
  let offset = 8;
  const next = (size: number): number => bigEndian(associations.subarray(offset, (offset += size)));
  while (offset < associations.length) {
    const id = next(idSize);
    // The top bit of each number only marks the property as essential.
    const numbers = Array.from(
      { length: next(1) },
      () => next(numberSize) % 2 ** (8 * numberSize - 1),
    );
    if (id === item) return numbers;
  }
  return [];
}

function bigEndian(bytes: Uint8Array): number {
  return bytes.reduce((value, byte) => value * 256 + byte, 0);
}
