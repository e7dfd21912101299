const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

export const DUPLICATE_WINDOW_MS = DAY;

/** How far back a sender's leads are counted. */
export const BURST_WINDOW_MS = HOUR;

/** How long a held group takes in more leads. After that a new one opens, with a new alert. */
export const GROUP_OPEN_MS = { burst: DAY, honeypot: 7 * DAY };

/** Refused forms are kept for staff to see, up to this many in this long. */
export const REFUSED_QUOTA = { leads: 500, withinMs: DAY };

/** A lead older than this is no longer news, and gets no e-mail of its own. */
export const ALERT_WINDOW_MS = 3 * DAY;

/** From the alert to the reminder, at the least. */
export const REMIND_AFTER_MS = HOUR;

/** Long enough to outlast a holiday closure. */
export const REMINDER_WINDOW_MS = 14 * DAY;

/** The privacy page states these. */
export const KEEP_MS = { forwarded: 90 * DAY, closed: 90 * DAY, spam: 90 * DAY, booked: 365 * DAY };

/** A lead of this age that nobody has been told of fails the health check. */
export const OVERDUE_MINUTES = 15;

export const SEND_TIMEOUT_MS = 10 * SECOND;

/** Longer than any send. It only runs out when a Worker dies in the middle of one. */
export const CLAIM_MS = MINUTE;

/** A run starts no new batch after this long, so that it ends before the next minute's begins. */
export const RUN_BUDGET_MS = 25 * SECOND;

/** 1, 2, 4 and 8 minutes after the first failures, then 15 for as long as it takes. */
export function retryDelay(attempts: number): number {
  return Math.min(2 ** (attempts - 1), 15) * MINUTE;
}
