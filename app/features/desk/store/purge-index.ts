/**
 * A deleted lead stops matching at once, but its trigrams stay in the index's pages until this
 * rewrites them. FTS5's `optimize` can leave some behind. Its `secure-delete` does not, but is so
 * slow that a thousand leads expiring together would hold up the database for many seconds.
 */
export const PURGE_INDEX = "INSERT INTO lead_search (lead_search) VALUES ('rebuild')";

/** Leads that expire are purged once a day, at 09:00 UTC, which is night in the United States. */
export function isPurgeDue(scheduledTime: number): boolean {
  const time = new Date(scheduledTime);
  return time.getUTCHours() === 9 && time.getUTCMinutes() === 0;
}
