import type { SendEmail } from "@cloudflare/workers-types";
import type { LeadAlert, LeadForm } from "#app/http/settings.server.ts";
import type { Env } from "#app/http/worker-context.ts";
import type { HeldGroup } from "../junk/hold.server.ts";
import { readLeadSettings } from "../lead-settings.server.ts";
import type { StoredLead } from "../lead-store.server.ts";
import { ALERT_WINDOW_MS, REMIND_AFTER_MS, REMINDER_WINDOW_MS } from "../schedule.ts";
import { backlogAlert, heldAlert, leadAlert, reminderAlert } from "./alerts.server.ts";
import { heldFields, leadFields } from "./form-fields.server.ts";
import { postForm } from "./forward.server.ts";
import { sendMail } from "./mail.server.ts";
import type { Queue } from "./outbox.server.ts";

// Each condition repeats that of its index in migrations/0003, as SQLite requires.

const NOT_ALERTED = "alerted_at IS NULL AND burst_id IS NULL AND status = 'new'";

/** A lead that has reached nobody, by any route. */
export const UNNOTICED = `${NOT_ALERTED} AND delivered_at IS NULL AND seen_at IS NULL`;

/** A group that staff have not finished with. */
export const STILL_HELD = `EXISTS (
  SELECT 1 FROM leads WHERE burst_id = bursts.id AND burst_id IS NOT NULL AND status = 'new'
)`;

/** One lead from each person before anyone's second, so that a pile of junk holds nobody up. */
const FAIR_ORDER = "row_number() OVER (PARTITION BY email ORDER BY id), kind <> 'urgent', id";

export interface ChannelQueues {
  leads: Queue<StoredLead>;
  held: Queue<HeldGroup>;
  /** Leads that are too old for a message each. */
  backlog?: Queue<StoredLead>;
  reminders?: Queue<StoredLead>;
}

/** The queues of each channel that is set up, as they stand at `now`. */
export function openQueues(env: Env, now: number): ChannelQueues[] {
  const { form, alert } = readLeadSettings(env);
  return [alert && mailQueues(env.EMAIL, alert, now), form && formQueues(form, now)].filter(
    (queues) => queues !== undefined,
  );
}

function heldGroups(sentAt: string, now: number): Omit<Queue, "channel" | "send"> {
  return {
    table: "bursts",
    index: "bursts_by_time",
    waiting: `${sentAt} IS NULL AND ${STILL_HELD}
      AND (created_at > ${now - ALERT_WINDOW_MS} OR coalesce(alerted_at, delivered_at) IS NULL)`,
    order: "created_at",
    sentAt,
  };
}

function formQueues(form: LeadForm, now: number): ChannelQueues {
  const channel = "form";
  const sentAt = "delivered_at";
  return {
    leads: {
      channel,
      table: "leads",
      index: "leads_to_forward",
      waiting: "delivered_at IS NULL AND burst_id IS NULL AND status NOT IN ('closed', 'spam')",
      order: FAIR_ORDER,
      sentAt,
      send: ([lead]) => postForm(form, leadFields(lead)),
    },
    held: {
      ...heldGroups(sentAt, now),
      channel,
      send: ([group]) => postForm(form, heldFields(group)),
    },
  };
}

function mailQueues(binding: SendEmail, alert: LeadAlert, now: number): ChannelQueues {
  const channel = "email";
  const sentAt = "alerted_at";
  const isNews = `wants_alert = 1 AND created_at > ${now - ALERT_WINDOW_MS}`;
  return {
    leads: {
      channel,
      table: "leads",
      index: "leads_to_alert",
      waiting: `${NOT_ALERTED} AND ${isNews}`,
      order: FAIR_ORDER,
      sentAt,
      send: ([lead]) => sendMail(binding, alert, leadAlert(lead)),
    },
    held: {
      ...heldGroups(sentAt, now),
      channel,
      send: ([group]) => sendMail(binding, alert, heldAlert(group)),
    },
    backlog: {
      channel,
      table: "leads",
      index: "leads_unnoticed",
      waiting: `${UNNOTICED} AND NOT (${isNews})`,
      order: "created_at",
      sentAt,
      isDigest: true,
      send: (leads) => sendMail(binding, alert, backlogAlert(leads)),
    },
    reminders: {
      channel,
      table: "leads",
      index: "leads_to_remind",
      waiting: `reminded_at IS NULL AND seen_at IS NULL AND status = 'new' AND kind = 'urgent'
        AND wants_alert = 1 AND burst_id IS NULL
        AND created_at > ${now - REMINDER_WINDOW_MS} AND alerted_at <= ${now - REMIND_AFTER_MS}`,
      order: "created_at",
      sentAt: "reminded_at",
      isDigest: true,
      send: (leads) => sendMail(binding, alert, reminderAlert(leads)),
    },
  };
}
