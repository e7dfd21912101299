import { viewOf } from "../bytes.ts";

const ENTRY_SIZE = 12;
const TAG = { gpsDirectory: 0x8825, latitude: 2, longitude: 4, destinationLatitude: 20 };
const COORDINATES = [TAG.latitude, TAG.longitude, TAG.destinationLatitude];
/** Bytes in one value of each TIFF type, by the type's number. */
const TYPE_SIZES = [0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4];

interface Entry {
  tag: number;
  /** The entry's last four bytes, which hold a short value or point to a longer one. */
  field: number;
  /** The value, when it is too long for the entry. */
  outside: Uint8Array | undefined;
}

interface Directory {
  table: Uint8Array;
  entries: Entry[];
}

/** The parts of an Exif block that hold its GPS record. `exif` starts at the TIFF header. */
export function findGpsRecord(exif: Uint8Array): Uint8Array[] {
  if (exif.length < 8) return [];
  const isLittleEndian = exif[0] === 0x49;
  const first = readDirectory(exif, viewOf(exif).getUint32(4, isLittleEndian), isLittleEndian);
  const pointer = first?.entries.find(({ tag }) => tag === TAG.gpsDirectory);
  const gps = pointer && readDirectory(exif, pointer.field, isLittleEndian);
  // With location turned off, many cameras still write the record, empty or full of zeros.
  const isFilled = ({ tag, outside }: Entry): boolean =>
    COORDINATES.includes(tag) && !!outside?.some((byte, i) => byte > 0 && i % 8 < 4);
  if (!gps?.entries.some(isFilled)) return [];
  return [gps.table, ...gps.entries.flatMap(({ outside }) => (outside ? [outside] : []))];
}

/** Undefined for anything but a well-formed directory, so that chance bytes are never taken for one. */
function readDirectory(exif: Uint8Array, start: number, little: boolean): Directory | undefined {
  const view = viewOf(exif);
  if (start < 8 || start + 2 > exif.length) return undefined;
  const end = start + 2 + ENTRY_SIZE * view.getUint16(start, little);
  if (end > exif.length) return undefined;

  const entries: Entry[] = [];
  for (let at = start + 2; at < end; at += ENTRY_SIZE) {
    const typeSize = TYPE_SIZES[view.getUint16(at + 2, little)];
    if (typeSize === undefined) return undefined;
    const size = typeSize * view.getUint32(at + 4, little);
    const field = view.getUint32(at + 8, little);
    const isOutside = size > 4 && field + size <= exif.length;
    const outside = isOutside ? exif.subarray(field, field + size) : undefined;
    entries.push({ tag: view.getUint16(at, little), field, outside });
  }
  return { table: exif.subarray(start, end), entries };
}
