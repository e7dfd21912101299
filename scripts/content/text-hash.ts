import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** A short fingerprint of some text, the same in Node and in the editor. */
export function textHash(...texts: string[]): string {
  return bytesToHex(sha256(utf8ToBytes(texts.join("")))).slice(0, 10);
}
