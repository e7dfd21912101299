import type { D1Database } from "@cloudflare/workers-types";
import { clinicDay } from "#app/catalog/clinic-time.ts";
import { clinic } from "#app/catalog/clinic.ts";
import { startOfDay } from "#app/catalog/opening/zoned-time.ts";
import { fullDate } from "./date-labels.ts";
import { loadQuestions, loadReplies, type Questions, type Replies } from "./enquiries.server.ts";
import { type FinderChoices, loadFinderChoices } from "./finder-choices.server.ts";
import { readPeriod, type Unit } from "./period.ts";
import {
  type Breakdowns,
  countDaysAtLimit,
  loadBreakdowns,
  loadTrend,
  type Trend,
} from "./traffic.server.ts";

export interface Report extends Breakdowns {
  period: { id: string; unit: Unit; from: string };
  trend: Trend;
  daysAtLimit: number;
  finder: FinderChoices;
  replies: Replies;
  questions: Questions;
}

export async function loadReport(
  db: D1Database,
  params: URLSearchParams,
  now: number,
): Promise<Report> {
  const period = readPeriod(params, clinicDay(now));
  const since = startOfDay(period.firstDay, clinic.timeZone);
  const [trend, breakdowns, daysAtLimit, finder, replies, questions] = await Promise.all([
    loadTrend(db, period),
    loadBreakdowns(db, period),
    countDaysAtLimit(db, period),
    loadFinderChoices(db, period),
    loadReplies(db, since),
    loadQuestions(db, since),
  ]);
  return {
    period: { id: period.id, unit: period.unit, from: fullDate(period.firstDay) },
    trend,
    ...breakdowns,
    daysAtLimit,
    finder,
    replies,
    questions,
  };
}
