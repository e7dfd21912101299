import type { z } from "zod";
import { findInexactPrice } from "#app/catalog/exact-price.ts";
import { formatDay } from "#app/catalog/opening/wording.ts";
import { addDays, startOfDay, zonedTime } from "#app/catalog/opening/zoned-time.ts";
import { type Promo, promoSchema } from "#app/catalog/schemas/promo.ts";
import type { Sources } from "./sources.ts";

/** Undefined when there is none to show on any day. */
export function readPromo({ folder, open, hidden }: Sources, timeZone: string): Promo | undefined {
  const file = open("promo.yaml")
    .check("items.*.name", (name) => findInexactPrice(name, "menu"))
    .check("(title|terms)", (text) => findInexactPrice(text, "prose"));
  const promo = file.parse(promoSchema);
  if (!promo?.show) return undefined;

  if (promo.ends && promo.ends < zonedTime(Date.now(), timeZone).day) {
    folder.notes.push(file.locate(["ends"], "This day is past, so the promo is not shown."));
  }

  const names = [promo.title, ...promo.items.map(({ name }) => name)];
  return hidden.leavesOut(file, ["title"], names) ? undefined : toPromo(promo, timeZone);
}

export function toPromo(file: z.infer<typeof promoSchema>, timeZone: string): Promo {
  const { title, items, saving, terms, starts, ends } = file;
  return {
    title,
    items,
    saving,
    terms,
    ...(starts && { startsAt: startOfDay(starts, timeZone) }),
    ...(ends && {
      endsAt: startOfDay(addDays(ends, 1), timeZone),
      lastDay: formatDay(ends, { month: "long", day: "numeric" }),
    }),
  };
}
