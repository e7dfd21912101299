import { z } from "zod";
import {
  claimsToConfirm,
  day,
  imageReference,
  listOf,
  sampleFlag,
  text,
  titledText,
  webAddress,
} from "./fields.ts";
import type { WithImage } from "../image.ts";

export const priceGuideSchema = z.strictObject({
  sample: sampleFlag,
  updated: day,
  brandUrl: webAddress,
  /** Products that carry the pregnancy note, whether or not their names say "Vitamin A". */
  alsoContainVitaminA: z.array(text).default([]),
  /** Products that are swallowed, and so must stay in a category that carries that caution. */
  supplements: listOf(text),
  confirm: claimsToConfirm,
});

/** Every name that the price list has held, so that a text which outlives its product is caught. */
export const productNamesSchema = listOf(text);

export const osmosisSchema = z.strictObject({
  intro: text,
  differences: z.array(titledText).min(1),
  elixirBar: z.strictObject({ title: text, text, image: imageReference }),
  confirm: claimsToConfirm,
});

export type PriceGuideFile = z.infer<typeof priceGuideSchema>;
export type PriceGuideSettings = Omit<PriceGuideFile, "supplements">;

type OsmosisFile = z.infer<typeof osmosisSchema>;
export type OsmosisText = Omit<OsmosisFile, "elixirBar"> & {
  elixirBar: WithImage<OsmosisFile["elixirBar"]>;
};
