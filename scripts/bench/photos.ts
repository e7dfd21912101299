import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { z } from "zod";
import { openFolder } from "../content/disk-folder.ts";
import { isDrawing, isPhoto } from "../photos/names.ts";
import { median } from "./median.ts";
import { samplePhoto } from "./photos/sample-photo.ts";

const TARGET = { photos: 30, seconds: 84, megabytes: 600 };
const SAMPLES = 4;
const usageSchema = z.object({ seconds: z.number(), megabytes: z.number() });

const { values } = parseArgs({
  options: { count: { type: "string", default: String(TARGET.photos) }, from: { type: "string" } },
});
const count = z.coerce.number().int().positive().parse(values.count);
const root = join(import.meta.dirname, "..", "..");

async function loadPhotos(): Promise<{ extension: string; bytes: Buffer }[]> {
  if (values.from === undefined) {
    const made = [];
    for (let i = 0; i < SAMPLES; i++) {
      made.push({ extension: ".jpg", bytes: await samplePhoto(i, i % 2 === 1) });
    }
    return made;
  }
  const folder = resolve(process.env.INIT_CWD ?? ".", values.from);
  return fs
    .readdirSync(folder)
    .filter(isPhoto)
    .map((name) => ({ extension: extname(name), bytes: fs.readFileSync(join(folder, name)) }));
}

/** Puts a photograph beside each of the first drawings, and returns how many it placed. */
async function placePhotos(content: string): Promise<number> {
  const photos = await loadPhotos();
  const files = openFolder(content).list("images");
  const drawings = files.filter(isDrawing).slice(0, count);
  for (const [i, drawing] of drawings.entries()) {
    const photo = photos[i % photos.length];
    if (!photo) throw new Error(`There are no photographs in ${values.from}.`);
    // Bytes after a picture's end give each copy its own hash, so that no work is shared.
    const bytes = Buffer.concat([photo.bytes, Buffer.alloc(i)]);
    fs.writeFileSync(join(content, drawing.replace(/\.svg$/, photo.extension)), bytes);
  }
  return drawings.length;
}

/** The whole content build, Node's start included. */
function build(project: string, title: string): z.infer<typeof usageSchema> {
  const args = ["--import", "./scripts/bench/photos/report-usage.ts", "scripts/build-content.ts"];
  const output = execFileSync(process.execPath, args, { cwd: project, encoding: "utf8" });
  const usage = usageSchema.parse(JSON.parse(output.trim().split("\n").at(-1) ?? ""));
  console.log(`${title}: ${usage.seconds.toFixed(1)} s of CPU, ${usage.megabytes.toFixed(0)} MB`);
  return usage;
}

function reportSizes(media: string): void {
  const copies = fs.readdirSync(media).filter((name) => /\.(avif|webp)$/.test(name));
  const kinds = Map.groupBy(copies, (name) => name.replace(/.*-/, ""));
  for (const [kind, names] of kinds) {
    const size = median(names.map((name) => fs.statSync(join(media, name)).size));
    console.log(`  ${kind}: ${names.length} files, median ${(size / 1000).toFixed(0)} KB`);
  }
}

const copy = fs.mkdtempSync(join(tmpdir(), "bench-photos-"));
try {
  for (const name of ["package.json", "app", "content", "scripts"]) {
    fs.cpSync(join(root, name), join(copy, name), { recursive: true });
  }
  fs.symlinkSync(join(root, "node_modules"), join(copy, "node_modules"), "junction");

  const placed = await placePhotos(join(copy, "content"));
  const first = build(copy, `First build, with ${placed} photographs`);
  build(copy, "Second build");
  reportSizes(join(copy, "public", "media"));
  console.log(`Target for ${TARGET.photos}: under ${TARGET.seconds} s and ${TARGET.megabytes} MB`);
  console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
  if (first.seconds >= TARGET.seconds || first.megabytes >= TARGET.megabytes) process.exitCode = 1;
} finally {
  fs.rmSync(copy, { recursive: true, force: true });
}
