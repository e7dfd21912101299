import { encode } from "uqr";
import { acneProgram } from "#app/catalog/acne.server.ts";
import { clinic } from "#app/catalog/clinic.ts";
import { homeContent } from "#app/catalog/home.server.ts";
import type { Image } from "#app/catalog/image.ts";
import { pages } from "#app/catalog/pages.server.ts";
import type { HomeContent } from "#app/catalog/schemas/home.ts";
import { getService, serviceGroups, services } from "#app/catalog/services.server.ts";
import { leadingPrice } from "#app/catalog/treatment-price.ts";
import { type Group, hasRoomForPicture, layOutPanels, PANELS_A_SIDE } from "./panels.ts";

export interface InsidePanel {
  image: Image | undefined;
  groups: Group[];
}

export interface BrochureData extends Pick<HomeContent, "hero" | "philosophy"> {
  images: Record<"cover" | "flap", Image>;
  acneMinutes: number;
  /** The panels of each side after the outside. A long menu takes more than one. */
  inside: InsidePanel[][];
  /** The booking address as a QR code: its side in modules, and an SVG path of the dark ones. */
  qr: { size: number; path: string };
}

let qr: BrochureData["qr"] | undefined;

export function loadBrochure(): BrochureData {
  return {
    hero: homeContent.hero,
    philosophy: homeContent.philosophy,
    images: { cover: pages.brochure.image, flap: pages.osmosis.image },
    acneMinutes: acneProgram.consultationMinutes,
    inside: layOutInside(),
    qr: (qr ??= drawQr(clinic.bookingUrl)),
  };
}

function layOutInside(): InsidePanel[][] {
  const groups = serviceGroups.map((group) => ({
    title: group.title,
    services: group.services
      .map(getService)
      .map(({ name, shortDesc, prices }) => ({ name, shortDesc, price: leadingPrice(prices) })),
  }));
  const panels = layOutPanels(groups).map((panel) => {
    const first = services.find(({ name }) => name === panel[0]?.services[0]?.name);
    return { image: hasRoomForPicture(panel) ? first?.image : undefined, groups: panel };
  });
  const sides = Map.groupBy(panels, (_panel, i) => Math.floor(i / PANELS_A_SIDE));
  return [...sides.values()];
}

function drawQr(url: string): BrochureData["qr"] {
  // Scanners need a blank border four modules wide.
  const { size, data } = encode(url, { ecc: "M", border: 4 });
  const runs = data.flatMap((row, y) =>
    [...row.map(Number).join("").matchAll(/1+/g)].map(
      ({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`,
    ),
  );
  return { size, path: runs.join("") };
}
