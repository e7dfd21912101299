import { closeSync, openSync, readSync } from "node:fs";
import { replaceFile } from "../replace-file.ts";
import { Refusal } from "./plan-import.ts";
import { MAX_WORKBOOK_BYTES } from "./workbook/read-workbook.ts";

const NOT_FOUND = "There is no such file. Check the name, and put it in quotes if it has spaces.";
const NOT_ALLOWED = "Access was denied. Close the file in Excel, and check its permissions.";

const ADVICE: Record<string, string> = {
  ENOENT: NOT_FOUND,
  ENOTDIR: NOT_FOUND,
  EISDIR:
    "It is a folder. Name an .xlsx or CSV file. In Numbers, make one with File > Export To > Excel.",
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EBUSY: NOT_ALLOWED,
  ENOSPC: "The disk is full. Free some space and try again.",
};

/** Stops one byte past the largest limit: enough for the reader to refuse a file of any size. */
export function readPriceFile(path: string): Uint8Array {
  const buffer = Buffer.alloc(MAX_WORKBOOK_BYTES + 1);
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, "r");
    let length = 0;
    let count: number;
    do {
      count = readSync(descriptor, buffer, length, buffer.length - length, null);
      length += count;
    } while (count > 0 && length < buffer.length);
    return buffer.subarray(0, length);
  } catch (error) {
    throw explain(`Cannot read ${path}.`, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export function writeAtomically(path: string, text: string): void {
  try {
    replaceFile(path, text);
  } catch (error) {
    throw explain(`Cannot write ${path}.`, error);
  }
}

function explain(failure: string, error: unknown): Refusal {
  const code = error instanceof Error && "code" in error ? String(error.code) : "";
  return new Refusal([`${failure} ${ADVICE[code] ?? String(error)}`]);
}
