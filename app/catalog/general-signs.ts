import type { WarningSigns } from "./schemas/service.ts";

/** For a treatment whose page lists no signs of its own, or when no treatment is named. */
export const GENERAL_SIGNS: WarningSigns = {
  emergency: [
    "Trouble breathing, swallowing or speaking, or a swelling tongue or throat",
    "Any change in vision, a drooping face or a weak arm",
    "Chest pain, fainting, or severe pain anywhere",
    "Skin that turns white, gray, blue or blotchy after an injection",
  ],
  sameDay: [
    "Spreading redness, warmth, pus or a fever",
    "Blisters, a burn or a new rash",
    "Anything that is getting worse instead of better",
  ],
};
