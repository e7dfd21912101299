import { readFileSync } from "node:fs";
import { create, type Font } from "fontkit";
import sharp from "sharp";
import { palette } from "#app/ui/theme/palette.ts";
import { contentHash, type MediaFolder, type Picture } from "./media-folder.ts";
import { slugify } from "./slugify.ts";

const CARD = { width: 1200, height: 630 };
const PICTURE = { left: 690, top: 56, width: 440, height: 574 };
const TEXT = { left: 72, width: 570, size: 72, leading: 82 };

export interface SocialCard {
  title: string;
  clinicName: string;
  picture: Picture;
}

/** Plans a link preview: the page's title beside its picture in an arch. Returns its URL. */
export function addSocialImage(media: MediaFolder, card: SocialCard): string {
  const frame = drawFrame(card);
  const name = `${slugify(card.title)}-${contentHash(frame, card.picture.hash)}.jpg`;
  return media.add(name, card.picture, async (pixels) => {
    const picture = await pixels
      .resize(PICTURE.width, PICTURE.height)
      .png({ compressionLevel: 0 })
      .toBuffer();
    return sharp({ create: { ...CARD, channels: 3, background: palette.paper } })
      .composite([
        { input: picture, left: PICTURE.left, top: PICTURE.top },
        { input: Buffer.from(frame) },
      ])
      .jpeg({ quality: 86 })
      .toBuffer();
  });
}

/** The paper ground with an arch cut out of it, and the lettering. */
function drawFrame({ title, clinicName }: SocialCard): string {
  const { left, top, width } = PICTURE;
  const radius = width / 2;
  const arch = `M${left} ${CARD.height}V${top + radius}a${radius} ${radius} 0 0 1 ${width} 0V${CARD.height}Z`;
  const lines = wrap(title);
  const firstBaseline = 360 - ((lines.length - 1) * TEXT.leading) / 2;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${CARD.width}" height="${CARD.height}">
    <path fill="${palette.paper}" fill-rule="evenodd" d="M0 0H${CARD.width}V${CARD.height}H0Z${arch}"/>
    <g fill="${palette.clay}">${outline(clinicName, 34, 112)}</g>
    <g fill="${palette.ink}">${lines.map((line, i) => outline(line, TEXT.size, firstBaseline + i * TEXT.leading)).join("")}</g>
  </svg>`;
}

let headingFont: Font | undefined;

function font(): Font {
  if (headingFont) return headingFont;
  const file = "@fontsource/fraunces/files/fraunces-latin-300-normal.woff2";
  const opened = create(readFileSync(new URL(import.meta.resolve(file))));
  if (!("layout" in opened)) throw new Error(`${file} is a collection, not one font.`);
  return (headingFont = opened);
}

function wrap(title: string): string[] {
  const fits = (line: string): boolean =>
    (font().layout(line).advanceWidth * TEXT.size) / font().unitsPerEm <= TEXT.width;
  const lines: string[] = [];
  for (const word of title.split(" ")) {
    const last = lines.at(-1);
    if (last !== undefined && fits(`${last} ${word}`)) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** Text as outlines, so that the picture does not depend on the fonts a machine has. */
function outline(line: string, size: number, baseline: number): string {
  const scale = size / font().unitsPerEm;
  const { glyphs, positions } = font().layout(line);
  let x = 0;
  const shapes = glyphs.map((glyph, i) => {
    const shape = `<path transform="translate(${x})" d="${glyph.path.toSVG()}"/>`;
    x += positions[i]?.xAdvance ?? 0;
    return shape;
  });
  return `<g transform="translate(${TEXT.left} ${baseline}) scale(${scale} ${-scale})">${shapes.join("")}</g>`;
}
