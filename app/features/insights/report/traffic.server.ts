import type { D1Database } from "@cloudflare/workers-types";
import { DAILY_LIMITS } from "../daily-limits.ts";
import { knownPages, treatmentNames } from "../known-pages.server.ts";
import { sourceLabel } from "../sources.ts";
import { shortDate } from "./date-labels.ts";
import type { Period } from "./period.ts";
import { byTapsThenViews, NO_TOTALS, type Row, sumTotals, type Totals } from "./totals.ts";

export interface Trend {
  /** One row for each date of the period, counted or not. */
  series: Row[];
  totals: Totals;
  /** Of the period before, if anything was counted in it. */
  previous: Totals | undefined;
}

export async function loadTrend(db: D1Database, period: Period): Promise<Trend> {
  const { results } = await db
    .prepare(
      `SELECT date, views, books, calls, texts FROM count_rollups
       WHERE unit = ? AND dimension = 'site' AND date BETWEEN ? AND ?`,
    )
    .bind(period.unit, period.previousFirst, period.today)
    .all<Totals & { date: string }>();

  const byDate = new Map(results.map(({ date, ...totals }) => [date, totals]));
  const series = period.dates.map((name) => ({
    name,
    label: shortDate(name),
    ...(byDate.get(name) ?? NO_TOTALS),
  }));
  const earlier = results.filter(({ date }) => date < period.first);
  return {
    series,
    totals: sumTotals(series),
    previous: earlier.length > 0 ? sumTotals(earlier) : undefined,
  };
}

export type Breakdowns = Record<"sources" | "treatments" | "pages", Row[]>;

export async function loadBreakdowns(db: D1Database, period: Period): Promise<Breakdowns> {
  const { results } = await db
    .prepare(
      `SELECT dimension, name,
         sum(views) AS views, sum(books) AS books, sum(calls) AS calls, sum(texts) AS texts
       FROM count_rollups
       WHERE unit = ? AND dimension IN ('page', 'source', 'treatment') AND date BETWEEN ? AND ?
       GROUP BY dimension, name`,
    )
    .bind(period.unit, period.first, period.today)
    .all<Totals & { dimension: string; name: string }>();

  /** A page or treatment that the site no longer has keeps its counts, under its stored name. */
  function rowsOf(wanted: string, labelOf: (name: string) => string | undefined): Row[] {
    return results
      .filter(({ dimension }) => dimension === wanted)
      .map((row) => ({ ...row, label: labelOf(row.name) ?? row.name }))
      .toSorted(byTapsThenViews);
  }

  return {
    sources: rowsOf("source", sourceLabel),
    treatments: rowsOf("treatment", (slug) => treatmentNames.get(slug)),
    pages: rowsOf("page", (path) => knownPages.get(path)?.label),
  };
}

/** On how many days of the period counting stopped early. */
export async function countDaysAtLimit(db: D1Database, period: Period): Promise<number> {
  const { results } = await db
    .prepare(
      `SELECT date FROM count_rollups
       WHERE unit = 'day' AND dimension = 'site' AND date BETWEEN ? AND ?
         AND (views >= ? OR books + calls + texts >= ?)`,
    )
    .bind(period.firstDay, period.today, DAILY_LIMITS.views, DAILY_LIMITS.taps)
    .all();
  return results.length;
}
