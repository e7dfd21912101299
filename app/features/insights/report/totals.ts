export interface Totals {
  views: number;
  books: number;
  calls: number;
  texts: number;
}

/** The totals of one date, page, source or treatment. */
export interface Row extends Totals {
  name: string;
  label: string;
}

/** One part of a whole, such as the visitors who gave one answer. */
export interface Share {
  label: string;
  count: number;
}

export const NO_TOTALS: Totals = { views: 0, books: 0, calls: 0, texts: 0 };

export function tapsOf({ books, calls, texts }: Totals): number {
  return books + calls + texts;
}

export function sumTotals(rows: Totals[]): Totals {
  return rows.reduce(
    (sum, row) => ({
      views: sum.views + row.views,
      books: sum.books + row.books,
      calls: sum.calls + row.calls,
      texts: sum.texts + row.texts,
    }),
    NO_TOTALS,
  );
}

/** Taps come first, since the question is what brings bookings. */
export function byTapsThenViews(a: Row, b: Row): number {
  return tapsOf(b) - tapsOf(a) || b.views - a.views;
}
