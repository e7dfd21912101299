import { Inflate } from "fflate";
import { byteText, crc32, joinBytes, viewOf } from "../../bytes.ts";
import { DAMAGED, Unreadable } from "./unreadable.ts";

/** About 50,000 rows of a price list. */
const MOST_UNPACKED = 16 * 1024 * 1024;
/** Deflate can grow a thousandfold, so small steps keep each one's output small. */
const STEP = 4096;
const IN_ZIP64 = 0xffffffff;

const TOO_LARGE =
  "This workbook unpacks to over 16 MB, far more than a price list needs. Copy the list into a new workbook, or save its sheet as CSV.";
const LOCKED = "This file is protected by a password. Save a copy without one, and use that.";

interface Entry {
  isEncrypted: boolean;
  isDeflated: boolean;
  checksum: number;
  packed: Uint8Array;
}

/**
 * The files of a zip, unpacked on demand. fflate's own `unzipSync` trusts the sizes that a zip
 * states and skips its checksums, so it would let through a bomb, or a price changed by damage.
 */
export class Zip {
  readonly #entries: Map<string, Entry>;
  #unpacked = 0;

  constructor(bytes: Uint8Array) {
    this.#entries = new Map(readDirectory(bytes));
  }

  has(path: string): boolean {
    return this.#entries.has(keyOf(path));
  }

  read(path: string): Uint8Array {
    const entry = this.#entries.get(keyOf(path));
    if (!entry) throw new Unreadable(DAMAGED);
    if (entry.isEncrypted) throw new Unreadable(LOCKED);

    const parts: Uint8Array[] = [];
    const keep = (part: Uint8Array): void => {
      this.#unpacked += part.length;
      if (this.#unpacked > MOST_UNPACKED) throw new Unreadable(TOO_LARGE);
      parts.push(part);
    };
    if (entry.isDeflated) inflate(entry.packed, keep);
    else keep(entry.packed);
    const bytes = joinBytes(parts);
    if (crc32(bytes) !== entry.checksum) throw new Unreadable(DAMAGED);
    return bytes;
  }
}

function inflate(packed: Uint8Array, onPart: (part: Uint8Array) => void): void {
  const stream = new Inflate(onPart);
  for (let at = 0; at < packed.length; at += STEP) {
    stream.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
  }
}

function keyOf(path: string): string {
  return path.replaceAll("\\", "/").replace(/^\//, "").toLowerCase();
}

/** The offsets are those of PKWARE's APPNOTE.TXT, section 4.3. */
function* readDirectory(zip: Uint8Array): Generator<[string, Entry]> {
  const view = viewOf(zip);
  const u16 = (at: number): number => view.getUint16(at, true);
  const u32 = (at: number): number => view.getUint32(at, true);
  const u64 = (at: number): number => Number(view.getBigUint64(at, true));

  const tail = Math.max(0, zip.length - 0x10100);
  const found = byteText(zip.subarray(tail)).lastIndexOf("PK\x05\x06");
  if (found === -1) throw new Unreadable(DAMAGED);
  const end = tail + found;
  let at = u32(end + 16) === IN_ZIP64 ? u64(u64(end - 12) + 48) : u32(end + 16);

  while (u32(at) === 0x02014b50) {
    const extras = at + 46 + u16(at + 28);
    const next = extras + u16(at + 30) + u16(at + 32);
    // Streaming writers put even small sizes in a Zip64 extra field.
    let wide = extras;
    while (wide < next && u16(wide) !== 1) wide += 4 + u16(wide + 2);
    wide += 4;
    const [, size = 0, header = 0] = [24, 20, 42].map((field) =>
      u32(at + field) === IN_ZIP64 ? u64((wide += 8) - 8) : u32(at + field),
    );
    const start = header + 30 + u16(header + 26) + u16(header + 28);
    yield [
      keyOf(new TextDecoder().decode(zip.subarray(at + 46, extras))),
      {
        isEncrypted: (u16(at + 8) & 1) === 1,
        isDeflated: u16(at + 10) !== 0,
        checksum: u32(at + 16),
        packed: zip.subarray(start, start + size),
      },
    ];
    at = next;
  }
}
