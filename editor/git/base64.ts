import { byteText, textBytes } from "#scripts/bytes.ts";

// Uint8Array's own methods for this need iOS 18.2.

export function fromBase64(text: string): Uint8Array {
  return textBytes(atob(text));
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(byteText(bytes));
}
