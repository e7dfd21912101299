import type { D1Database } from "@cloudflare/workers-types";
import { clinicDay } from "#app/catalog/clinic-time.ts";
import { fullDate } from "./date-labels.ts";
import { type Enquiry, type ReplyTimes, summarizeReplies } from "./reply-times.ts";

/** Read from the leads themselves, so a lead that is deleted or marked as spam stops counting. */
const MOST_ENQUIRIES = 500;
const MOST_QUESTIONS = 8;

/** Written as in the indexes of migration 0005, or SQLite would not use them. */
const IS_REAL = "status <> 'spam' AND burst_id IS NULL";

export interface Replies extends ReplyTimes {
  /** Whether the period holds older enquiries than those that were read. */
  hasMore: boolean;
}

export async function loadReplies(db: D1Database, since: number): Promise<Replies> {
  const { results } = await db
    .prepare(
      `SELECT kind, first_reply_at - created_at AS wait FROM leads INDEXED BY real_leads_by_time
       WHERE ${IS_REAL} AND created_at >= ? ORDER BY created_at DESC LIMIT ?`,
    )
    .bind(since, MOST_ENQUIRIES + 1)
    .all<Enquiry>();
  return {
    ...summarizeReplies(results.slice(0, MOST_ENQUIRIES)),
    hasMore: results.length > MOST_ENQUIRIES,
  };
}

export interface Questions {
  newest: { id: number; message: string; date: string; isNew: boolean }[];
  hasMore: boolean;
}

export async function loadQuestions(db: D1Database, since: number): Promise<Questions> {
  const { results } = await db
    .prepare(
      `SELECT id, message, status, created_at FROM leads INDEXED BY real_questions_by_time
       WHERE ${IS_REAL} AND kind = 'question' AND created_at >= ?
       ORDER BY created_at DESC LIMIT ?`,
    )
    .bind(since, MOST_QUESTIONS + 1)
    .all<{ id: number; message: string; status: string; created_at: number }>();
  return {
    newest: results.slice(0, MOST_QUESTIONS).map(({ id, message, status, created_at }) => ({
      id,
      message,
      date: fullDate(clinicDay(created_at)),
      isNew: status === "new",
    })),
    hasMore: results.length > MOST_QUESTIONS,
  };
}
