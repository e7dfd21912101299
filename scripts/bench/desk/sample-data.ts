import { paths, servicePath } from "#app/catalog/paths.ts";

const DAY_MS = 86_400_000;

const FIRST_NAMES = "Maria Priya Tom Jo Chen Aisha Lucy Omar Grace Ana Ben".split(" ");
const LAST_NAMES = "Gonzalez Raman Lee Smith Wang Khan Brown Ali Kim Silva Cohen Park Diaz".split(
  " ",
);
const TREATMENTS = `toxin fillers microchanneling threads vamp lumenvy osmosis-facials dermaplaning
  waxing glp1 nad micb12 peptides joint-therapy hair-restoration candela-laser`.split(/\s+/);
const SOURCES = ["direct", "google", "instagram", "facebook", "yelp"];

const list = (values: unknown[]): string => `'${JSON.stringify(values)}'`;

/** SQL for the item of `values` that the number `index` falls on. */
const pick = (values: string[], index: string): string =>
  `(${list(values)} ->> ((${index}) % ${values.length}))`;

const numbers = (from: number, to: number): string =>
  `WITH RECURSIVE n (i) AS (SELECT ${from} UNION ALL SELECT i + 1 FROM n WHERE i < ${to})`;

/**
 * Leads numbered `from` to `to`, spread over the last `days`. A quarter are held: half of those in
 * burst 1, and the rest in bursts of about 25. A quarter have a note.
 */
export function sampleLeads(from: number, to: number, days: number): string[] {
  const time = `${Date.now()} - (${to} - i) * ${Math.floor((days * DAY_MS) / (to - from + 1))}`;
  const status = pick(["new", "new", "new", "new", "contacted", "booked", "closed", "spam"], "i");
  return [
    `${numbers(1, 2 + to / 200)} INSERT OR IGNORE INTO bursts (id, created_at) SELECT i, ${Date.now()} FROM n`,
    `${numbers(from, to)}
     INSERT INTO leads (id, name, email, phone, deadline, message, service, kind, status, burst_id,
                        created_at, next_attempt_at, first_reply_at, wants_alert)
     SELECT i, ${pick(FIRST_NAMES, "i")} || ' ' || ${pick(LAST_NAMES, "i")},
       'person' || i || '@example.com', printf('(925) %03d-%04d', 200 + i / 10000, i % 10000),
       iif(i % 5 = 0, 'June 14', ''),
       'I would like to know whether ' || ${pick(TREATMENTS, "i / 3")} || ' suits me, and when you are free.',
       ${pick(TREATMENTS, "i / 3")},
       ${pick(["urgent", "message", "message", "question", "waitlist"], "i")}, ${status},
       iif(i % 8 = 0, 1, iif(i % 8 = 1, 2 + i / 200, NULL)),
       ${time}, 0, iif(i % 8 IN (4, 5), ${time} + i % 90 * 60000, NULL), 1
     FROM n`,
    `INSERT INTO lead_events (lead_id, created_at, author, kind, value)
     SELECT id, created_at, 'owner@example.com', 'note', 'Left a voicemail.' FROM leads
     WHERE id BETWEEN ${from} AND ${to} AND id % 8 IN (4, 5)`,
  ];
}

/** Every page, viewed from five sources on each of the last `days`, with some taps and finder choices. */
export function sampleCounts(days: number): string[] {
  const pages = [
    ...Object.values(paths).map((path) => [path, ""]),
    ...TREATMENTS.map((slug) => [servicePath(slug), slug]),
  ];
  const day = "date('now', -i || ' days')";
  return [
    `${numbers(0, days - 1)}
     INSERT INTO counts (day, page, action, source, treatment, total)
     SELECT ${day}, page.value ->> 0, action.value, source.value, page.value ->> 1, 1 + i % 7
     FROM n, json_each(${list(pages)}) AS page, json_each(${list(SOURCES)}) AS source,
       json_each(${list(["view", "book", "call", "text"])}) AS action
     WHERE action.value = 'view' OR (i + page.key + source.key) % 9 = action.key`,
    `${numbers(0, days - 1)}
     INSERT INTO finder_counts (unit, date, concern, priority, total)
     SELECT 'day', ${day}, 'event-fast', 'glow', 2 FROM n`,
    `INSERT INTO finder_counts (unit, date, concern, priority, total)
     SELECT 'month', substr(date, 1, 7), concern, priority, sum(total) FROM finder_counts GROUP BY 2, 3, 4`,
  ];
}
