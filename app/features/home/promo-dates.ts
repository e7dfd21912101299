import type { Promo } from "#app/catalog/schemas/promo.ts";

export function isRunning(
  { startsAt = -Infinity, endsAt = Infinity }: Promo,
  now: number,
): boolean {
  return startsAt <= now && now < endsAt;
}
