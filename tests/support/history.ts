import { clinicDay } from "#app/catalog/clinic-time.ts";
import { finderTable } from "#app/catalog/finder.server.ts";
import { knownPages } from "#app/features/insights/known-pages.server.ts";

const SOURCES = `google direct instagram google-business yelp facebook other-site email search ai
  print tiktok other-tag sms nextdoor youtube google-ads`.split(/\s+/);

const list = (values: unknown[]) => `json_each('${JSON.stringify(values)}')`;
const upTo = (count: number) =>
  `WITH RECURSIVE series (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM series WHERE n + 1 < ${count})`;

/** Statements that store a busy clinic's counts, for `days` days up to today. The same on every run. */
export function countHistory(days: number) {
  const day = `date('${clinicDay(Date.now())}', -n || ' days')`;
  const pages = [...knownPages].map(([path, { treatment = "" }]) => [path, treatment]);
  const ids = (options: { id: string }[]) => list(options.map(({ id }) => id));
  // Scattered from 0 to 996. The first entries of each list pass a threshold on it most often.
  const scatter = "((n * 131 + a.key * 31 + b.key * 17 + 7) * (n + a.key + 13) % 997)";
  const counts = (action: string, odds: number, total: string) =>
    `${upTo(days)} INSERT INTO counts
     SELECT ${day}, a.value ->> 0, '${action}', b.value, a.value ->> 1, ${total}
     FROM series, ${list(pages)} AS a, ${list(SOURCES)} AS b
     WHERE (${scatter} + ${odds}) % 997 < ${odds} / (1.0 + b.key)`;

  return [
    counts("view", 900, `1 + (n % 7 + ${scatter} % 30) / (2 + a.key + b.key)`),
    counts("book", 50, "1"),
    counts("call", 20, "1"),
    counts("text", 14, "1"),
    `${upTo(days)} INSERT INTO finder_counts
     SELECT 'day', ${day}, a.value, b.value, 1
     FROM series, ${ids(finderTable.concerns)} AS a, ${ids(finderTable.priorities)} AS b
     WHERE ${scatter} < 900 / (2 + a.key + b.key)`,
    `INSERT INTO finder_counts SELECT 'month', substr(date, 1, 7), concern, priority, sum(total)
     FROM finder_counts GROUP BY 2, 3, 4`,
  ];
}

/** A statement that stores leads of every kind, evenly spread over `days` days up to now. */
export function leadHistory(count: number, days: number) {
  const time = `${Date.now()} - n * ${Math.floor((days * 86_400_000) / count)}`;
  return `${upTo(count)} INSERT INTO leads
      (name, email, phone, deadline, kind, message, status, created_at, next_attempt_at, first_reply_at)
    SELECT 'Visitor ' || n, n || '@example.org', '5105550123', '',
      json_array('question', 'message', 'urgent', 'message', 'waitlist') ->> (n % 5),
      'Can I have a facial ' || (n % 9 + 2) || ' days after filler?',
      iif(n % 7 = 0, 'new', iif(n % 7 = 1, 'spam', 'contacted')), ${time}, 0,
      iif(n % 7 < 2, NULL, ${time} + (60000 << n % 12))
    FROM series`;
}
