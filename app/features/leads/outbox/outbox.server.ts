import type { D1Database, D1PreparedStatement } from "@cloudflare/workers-types";
import { CLAIM_MS, retryDelay } from "../schedule.ts";

export type ChannelName = "email" | "form";

/** Why a message did not arrive, or undefined if it did. */
export type Failure = string | undefined;

interface Row {
  id: number;
}

/** Rows that a channel owes the clinic a message about. Its SQL never holds a visitor's text. */
export interface Queue<Item extends Row = Row> {
  channel: ChannelName;
  table: "leads" | "bursts";
  /** Named, so that no other index can win and make each minute's run read every lead. */
  index: string;
  /** The condition under which a row waits. */
  waiting: string;
  order: string;
  /** The column that records when the message went. */
  sentAt: string;
  /** One message covers all the rows that are due. Otherwise each has its own. */
  isDigest?: boolean;
  send(items: [Item, ...Item[]]): Promise<Failure>;
}

const CHANNELS = {
  // A Worker has six connections open at most. A seventh would spend its timeout in the queue.
  form: { columnPrefix: "", atOnce: 4 },
  email: { columnPrefix: "alert_", atOnce: 2 },
};

const MAX_DIGEST_ROWS = 2000;

type Claimed = Row & { attempt: number };

/**
 * Sends the next few messages that are due at `at`, or only the one about row `id`.
 * Gives false if there were none.
 */
export async function sendBatch(
  db: D1Database,
  queue: Queue,
  at: number,
  id?: number,
): Promise<boolean> {
  const [first, ...rest] = await claim(db, queue, at, id);
  if (!first) return false;

  const messages: [Claimed, ...Claimed[]][] = queue.isDigest
    ? [[first, ...rest]]
    : [first, ...rest].map((row) => [row]);
  const results = await Promise.all(
    messages.map(async (rows) => ({ rows, failure: await queue.send(rows) })),
  );

  const settled = results.flatMap(({ rows, failure }) =>
    rows.map((row) => ({ id: row.id, failure, retryAt: at + retryDelay(row.attempt) })),
  );
  const failed = settled.filter(({ failure }) => failure !== undefined);
  if (failed.length > 0) {
    console.warn(`The ${queue.channel} channel failed for ${failed.length} of ${queue.table}.`);
  }
  await db.batch([
    settle(db, queue, at, settled),
    recordResults(
      db,
      queue.channel,
      results.map(({ failure }) => failure),
    ),
  ]);
  return true;
}

/** The claim runs on the real clock: it guards a request in flight, whatever a run's schedule says. */
async function claim(db: D1Database, queue: Queue, at: number, id?: number): Promise<Claimed[]> {
  const { columnPrefix: own, atOnce } = CHANNELS[queue.channel];
  const now = Date.now();
  const { results } = await db
    .prepare(
      `UPDATE ${queue.table} SET ${own}attempts = ${own}attempts + 1, ${own}claimed_until = ?1
       WHERE id IN (
         SELECT id FROM ${queue.table} ${id === undefined ? `INDEXED BY ${queue.index}` : ""}
         WHERE ${queue.waiting} AND ${own}next_attempt_at <= ?2 AND ${own}claimed_until <= ?3
           ${id === undefined ? "" : `AND id = ${id}`}
         ORDER BY ${queue.order} LIMIT ?4
       )
       RETURNING *, ${own}attempts AS attempt`,
    )
    .bind(now + CLAIM_MS, at, now, queue.isDigest ? MAX_DIGEST_ROWS : atOnce)
    .all<Claimed>();
  return results;
}

function settle(
  db: D1Database,
  { channel, table, sentAt }: Queue,
  at: number,
  rows: { id: number; failure: Failure; retryAt: number }[],
): D1PreparedStatement {
  const own = CHANNELS[channel].columnPrefix;
  return db
    .prepare(
      `UPDATE ${table} SET
         ${sentAt} = iif(value ->> 'failure' IS NULL, ?1, ${sentAt}),
         ${own}last_error = value ->> 'failure',
         ${own}next_attempt_at = value ->> 'retryAt',
         ${own}claimed_until = 0
       FROM json_each(?2) WHERE ${table}.id = value ->> 'id'`,
    )
    .bind(at, JSON.stringify(rows));
}

/** Notes a channel's latest success and failure, for the desk's status page. */
export function recordResults(
  db: D1Database,
  channel: ChannelName,
  results: Failure[],
): D1PreparedStatement {
  const now = Date.now();
  const error = results.find((failure) => failure !== undefined);
  return db
    .prepare(
      `INSERT INTO channel_results (channel, succeeded_at, failed_at, error) VALUES (?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET
         succeeded_at = coalesce(excluded.succeeded_at, succeeded_at),
         failed_at = coalesce(excluded.failed_at, failed_at),
         error = coalesce(excluded.error, error)`,
    )
    .bind(channel, results.includes(undefined) ? now : null, error ? now : null, error ?? null);
}
