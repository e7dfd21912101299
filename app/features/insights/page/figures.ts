const WHOLE = new Intl.NumberFormat("en-US", { maximumFractionDigits: 0 });

export function formatCount(count: number): string {
  return WHOLE.format(count);
}

/** "1 tap", "1,200 views". */
export function countOf(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** A bar's length, as CSS. */
export function percentOf(part: number, whole: number): string {
  return `${whole && Math.round((part / whole) * 1000) / 10}%`;
}

/** The top of an axis: a round number, whose half is whole too. */
export function axisTop(highest: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(highest, 1)));
  const tops = [1, 2, 3, 4, 6, 8, 10].map((step) => step * power);
  return tops.find((top) => top >= highest && top % 2 === 0) ?? highest;
}
