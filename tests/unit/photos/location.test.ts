import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import * as fc from "fast-check";
import sharp from "sharp";
import { describe, expect, it, onTestFinished } from "vitest";
import { isCutShort } from "#scripts/photos/cut-short.ts";
import { holdsLocation, withoutLocation } from "#scripts/photos/location.ts";
import { readChunks, writeChunks } from "#scripts/photos/png.ts";
import { makeWorkingCopy } from "#scripts/photos/working-copy.ts";
import { GPS, HEIC, phonePhoto, phonePhotos, plain } from "../../support/photos.ts";
import { copyProject } from "../../support/project-copy.ts";

const pixelsOf = async (photo: Uint8Array) =>
  (await makeWorkingCopy(Buffer.from(photo)))().raw().toBuffer();
/** 118/1 and 12/1, in either byte order. */
const LONGITUDE = /76000000010000000c|00000076000000010000000c/;
const exifOf = async (photo: Uint8Array) => (await sharp(photo).metadata()).exif?.toString("hex");

describe.each(await phonePhotos())("a phone's %s", (_, photo) => {
  it("loses its coordinates and not one pixel", async () => {
    const cleaned = withoutLocation(photo);
    expect([holdsLocation(photo), holdsLocation(cleaned)]).toEqual([true, false]);
    expect(await exifOf(photo)).toMatch(LONGITUDE);
    expect(await exifOf(cleaned)).not.toMatch(LONGITUDE);
    expect((await pixelsOf(cleaned)).equals(await pixelsOf(photo))).toBe(true);
  });

  it("is seen to be cut short at any length, and is still safe to search", async () => {
    expect(isCutShort(photo)).toBe(false);
    await fc.assert(
      fc.property(fc.integer({ min: photo.length - 40, max: photo.length - 1 }), (length) => {
        expect(isCutShort(photo.subarray(0, length))).toBe(true);
      }),
    );
    await fc.assert(
      fc.property(fc.nat(photo.length), (length) => {
        expect(holdsLocation(withoutLocation(photo.subarray(0, length)))).toBe(false);
      }),
    );
  });
});

it.each([
  '<d exif:GPSLatitude="34,6.0N" dc:title="Kept"/>',
  "<d><exif:GPSLatitude>34,6.0N</exif:GPSLatitude><dc:title>Kept</dc:title></d>",
])("coordinates go from XMP: %s", async (xmp) => {
  const cleaned = withoutLocation(await plain().withXmp(xmp).jpeg().toBuffer());
  expect((await sharp(cleaned).metadata()).xmpAsString).toMatch(
    /^<d( +dc:title="Kept"\/>|> +<dc:title>Kept<\/dc:title><\/d>)$/,
  );
});

it("coordinates go from a second picture and a video after the first", async () => {
  const first = await plain().jpeg().toBuffer();
  for (const appended of [await phonePhoto("jpeg"), Buffer.from("xyz+34.1000-118.2000/")]) {
    const photo = Buffer.concat([first, appended]);
    const cleaned = Buffer.from(withoutLocation(photo));
    expect(holdsLocation(photo)).toBe(true);
    expect(cleaned.toString("hex")).not.toMatch(LONGITUDE);
    expect(cleaned.includes("118.2")).toBe(false);
    expect(cleaned.subarray(0, first.length)).toEqual(first);
  }
});

it("coordinates go from a PNG's compressed text", async () => {
  const png = await plain().png().toBuffer();
  const exif = await exifOf(await phonePhoto("jpeg"));
  for (const [type, header, text] of [
    ["zTXt", "Raw profile type exif\0\0", `\nexif\n     300\n${exif}\n`],
    ["iTXt", "XML:com.adobe.xmp\0\x01\0\0\0", '<d exif:GPSLatitude="34,6.0N"/>'],
  ] as const) {
    const data = Buffer.concat([Buffer.from(header), deflateSync(text)]);
    const tagged = writeChunks(readChunks(png).toSpliced(1, 0, { type, data }));
    expect(holdsLocation(tagged)).toBe(true);
    expect(Buffer.from(withoutLocation(tagged))).toEqual(png);
  }
});

it("a GPS record of zeros is no location", async () => {
  const zeros = { ...GPS, GPSLatitude: "0/1 0/1 0/1", GPSLongitude: "0/1 0/1 0/1" };
  expect(holdsLocation(await plain().withExif({ IFD3: zeros }).jpeg().toBuffer())).toBe(false);
});

it("photos:clean rewrites the photographs that hold a location, unless it is a dry run", () => {
  const project = copyProject(["app", "scripts", "content", "package.json"]);
  onTestFinished(project.remove);
  const stored = () => readFileSync(join(project.root, "content/images/hero.heic"));
  project.write("content/images/hero.heic", HEIC);

  expect(project.run("scripts/clean-photos.ts", "--dry-run").output).toContain("hero.heic");
  expect(project.run("scripts/clean-photos.ts", "--dryrun").status).toBe(2);
  expect(stored()).toEqual(HEIC);
  expect(project.run("scripts/clean-photos.ts").output).toContain("Removed the location");
  expect(stored()).toEqual(Buffer.from(withoutLocation(HEIC)));
});
