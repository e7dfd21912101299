import { formatDollars } from "./product.ts";
import type { TreatmentPrice } from "./schemas/treatment-prices.ts";

export function formatAmount(price: number): string {
  return price === 0 ? "Free" : formatDollars(price);
}

/** "$13 per unit" */
export function formatPrice({ price, per }: Pick<TreatmentPrice, "price" | "per">): string {
  return per && price > 0 ? `${formatAmount(price)} per ${per}` : formatAmount(price);
}

/** "Botox, $13 per unit" */
export function formatNamedPrice(price: Pick<TreatmentPrice, "name" | "price" | "per">): string {
  return `${price.name}, ${formatPrice(price)}`;
}

/**
 * The one price that a card has room for: the first. Among several, or with a note, it is named:
 * alone it would read as the price of everything, and "from" is not allowed.
 */
export function leadingPrice([first, ...others]: TreatmentPrice[]): string | undefined {
  return first && (others.length > 0 || first.note ? formatNamedPrice(first) : formatPrice(first));
}
