import type { D1Database } from "@cloudflare/workers-types";
import type { Env } from "#app/http/worker-context.ts";
import { readLeadSettings } from "./lead-settings.server.ts";
import { TEST_ALERT } from "./outbox/alerts.server.ts";
import { noticeFields } from "./outbox/form-fields.server.ts";
import { postForm } from "./outbox/forward.server.ts";
import { sendMail } from "./outbox/mail.server.ts";
import { type ChannelName, type Queue, recordResults } from "./outbox/outbox.server.ts";
import { openQueues } from "./outbox/queues.server.ts";

export interface ChannelStatus {
  name: ChannelName;
  /** False too when its settings are wrong, and `problems` then says how. */
  isSetUp: boolean;
  problems: string[];
  lastSuccessAt: number | undefined;
  /** Stays after a later success, so compare the two times. */
  lastError: { at: number; reason: string } | undefined;
  /** Leads that it has yet to send, counted up to 100. None wait for a channel that is not set up. */
  waiting: number;
  hasMoreWaiting: boolean;
}

export type TestResult = { isSent: true } | { isSent: false; reason: string };

interface ResultRow {
  channel: ChannelName;
  succeeded_at: number | null;
  failed_at: number | null;
  error: string | null;
}

export const CHANNEL_NAMES = ["email", "form"] as const satisfies ChannelName[];

const SETTING_PREFIXES = { email: "LEAD_ALERT_", form: "LEAD_FORM_" };

const MAX_COUNTED = 100;

/** The state of each way in which a lead reaches the clinic. */
export async function readChannels(env: Env): Promise<ChannelStatus[]> {
  const { problems } = readLeadSettings(env);
  const open = openQueues(env, Date.now());
  const { results } = await env.DB.prepare("SELECT * FROM channel_results").all<ResultRow>();

  return Promise.all(
    CHANNEL_NAMES.map(async (name) => {
      const queues = open.find(({ leads }) => leads.channel === name);
      const last = results.find(({ channel }) => channel === name);
      const waiting =
        (await countWaiting(env.DB, queues?.leads)) + (await countWaiting(env.DB, queues?.backlog));
      return {
        name,
        isSetUp: queues !== undefined,
        problems: problems.filter((problem) => problem.includes(SETTING_PREFIXES[name])),
        lastSuccessAt: last?.succeeded_at ?? undefined,
        lastError:
          last?.failed_at && last.error ? { at: last.failed_at, reason: last.error } : undefined,
        waiting: Math.min(waiting, MAX_COUNTED),
        hasMoreWaiting: waiting > MAX_COUNTED,
      };
    }),
  );
}

async function countWaiting(db: D1Database, queue: Queue | undefined): Promise<number> {
  if (!queue) return 0;
  const { table, index, waiting } = queue;
  const { results } = await db
    .prepare(`SELECT 1 FROM ${table} INDEXED BY ${index} WHERE ${waiting} LIMIT ?`)
    .bind(MAX_COUNTED + 1)
    .all();
  return results.length;
}

/** Sends a message marked as a test, and notes the result as it would a lead's. It stores no lead. */
export async function sendTest(env: Env, channel: ChannelName): Promise<TestResult> {
  const { form, alert } = readLeadSettings(env);
  const sending =
    channel === "form"
      ? form && postForm(form, noticeFields("Test", TEST_ALERT.text))
      : alert && sendMail(env.EMAIL, alert, TEST_ALERT);
  if (!sending) return { isSent: false, reason: "This channel is not set up" };

  const failure = await sending;
  await recordResults(env.DB, channel, [failure]).run();
  return failure === undefined ? { isSent: true } : { isSent: false, reason: failure };
}
