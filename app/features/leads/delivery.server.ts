import type { D1Database } from "@cloudflare/workers-types";
import { clinic } from "#app/catalog/clinic.ts";
import { isOpenAt } from "#app/catalog/hours.ts";
import { zonedTime } from "#app/catalog/opening/zoned-time.ts";
import type { Env } from "#app/http/worker-context.ts";
import { readLeadSettings } from "./lead-settings.server.ts";
import type { Lead } from "./lead.ts";
import { unstoredAlert } from "./outbox/alerts.server.ts";
import { leadFields } from "./outbox/form-fields.server.ts";
import { postForm } from "./outbox/forward.server.ts";
import { sendMail } from "./outbox/mail.server.ts";
import { type ChannelName, type Queue, sendBatch } from "./outbox/outbox.server.ts";
import { openQueues } from "./outbox/queues.server.ts";
import { deleteExpired } from "./retention.server.ts";
import { RUN_BUDGET_MS } from "./schedule.ts";

/** For each channel, at three queries a batch. D1 allows 1,000 queries an invocation. */
const MAX_BATCHES = 150;

/** The first attempt on every channel, made as soon as a lead or a held group is stored. */
export function deliverNew(env: Env, queue: "leads" | "held", id: number): Promise<void> {
  const now = Date.now();
  return finishAll(openQueues(env, now).map((queues) => sendBatch(env.DB, queues[queue], now, id)));
}

/** For a lead that D1 could not store. Gives the channel that holds the most of it, if any does. */
export async function deliverUnstored(env: Env, lead: Lead): Promise<ChannelName | undefined> {
  const { form, alert } = readLeadSettings(env);
  const isForwarded = form !== undefined && (await postForm(form, leadFields(lead))) === undefined;
  const isMailed =
    alert !== undefined &&
    (await sendMail(env.EMAIL, alert, unstoredAlert(lead, isForwarded))) === undefined;
  if (isForwarded) return "form";
  return isMailed ? "email" : undefined;
}

/** The cron run: sends everything that is due, and forgets what has expired. */
export function tendLeads(env: Env, at: number): Promise<void> {
  const deliveries = openQueues(env, at).map(({ leads, held, backlog, reminders }) =>
    drain(env.DB, [leads, held, backlog, isTimeToRemind(at) ? reminders : undefined], at),
  );
  return finishAll([...deliveries, deleteExpired(env.DB, at)]);
}

/** A clinic with no fixed hours is reminded from nine to five. */
function isTimeToRemind(time: number): boolean {
  const hour = zonedTime(time, clinic.timeZone).minute / 60;
  return isOpenAt(time) ?? (hour >= 9 && hour < 17);
}

/** The queues take turns, so that a long one never starves the next. */
async function drain(db: D1Database, queues: (Queue | undefined)[], at: number): Promise<void> {
  const stopAt = Date.now() + RUN_BUDGET_MS;
  const turns = queues.filter((queue) => queue !== undefined);
  for (let batch = 0; batch < MAX_BATCHES && Date.now() < stopAt; batch++) {
    const queue = turns.shift();
    if (!queue) return;
    if (await sendBatch(db, queue, at)) turns.push(queue);
  }
}

/** Unlike `Promise.all`, this lets the others end before it reports that one failed. */
async function finishAll(work: Promise<unknown>[]): Promise<void> {
  const failed = (await Promise.allSettled(work)).find((result) => result.status === "rejected");
  if (failed) throw failed.reason;
}
