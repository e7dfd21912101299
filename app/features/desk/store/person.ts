import { z } from "zod";
import { type Lead, leadSchema } from "../lead.ts";
import { PURGE_INDEX } from "./purge-index.ts";
import { matching } from "./read-leads.ts";
import { emailQueries, phoneQueries } from "./search-query.ts";
import { type Database, sql } from "./sql.ts";

export const MOST_RECORDS = 50;

export interface Person {
  email: string;
  phone: string;
  /** One lead known to be theirs, which may hold no contact details at all. */
  lead?: number;
}

export interface Records {
  /** Leads with the person's e-mail address or phone number. */
  own: Lead[];
  /** Leads that share a detail with one of those: theirs under another address, or a relative's. */
  linked: Lead[];
  /** More will show once these are deleted. */
  hasMore: boolean;
}

async function withContacts(db: Database, people: Person[], limit: number): Promise<Lead[]> {
  const queries = new Set(
    people.flatMap(({ email, phone }) => [...emailQueries(email), ...phoneQueries(phone)]),
  );
  const ids = JSON.stringify(people.flatMap(({ lead }) => lead ?? []));
  const answers = await db(
    sql`SELECT * FROM leads WHERE id IN (SELECT value FROM json_each(${ids}))`,
    ...(queries.size > 0 ? [sql`${matching([...queries].join(" OR "))} LIMIT ${limit}`] : []),
  );
  const leads = z.array(leadSchema).parse(answers.flat());
  return [...new Map(leads.map((lead) => [lead.id, lead])).values()];
}

export async function findRecords(db: Database, person: Person): Promise<Records> {
  const own = await withContacts(db, [person], MOST_RECORDS + 1);
  if (own.length > MOST_RECORDS)
    return { own: own.slice(0, MOST_RECORDS), linked: [], hasMore: true };

  const sharing = await withContacts(db, own, MOST_RECORDS + 1);
  const linked = sharing.filter((lead) => !own.some(({ id }) => id === lead.id));
  return { own, linked, hasMore: sharing.length > MOST_RECORDS };
}

/**
 * Deletes the leads that staff were shown and confirmed, with their notes, history and index
 * entries, and gives how many. A confirmed id that is not among the person's records is left alone.
 */
export async function eraseRecords(
  db: Database,
  person: Person,
  confirmed: number[],
): Promise<number> {
  const { own, linked } = await findRecords(db, person);
  const ids = [...own, ...linked].map(({ id }) => id).filter((id) => confirmed.includes(id));
  const [deleted = []] = await db(
    sql`DELETE FROM leads WHERE id IN (SELECT value FROM json_each(${JSON.stringify(ids)})) RETURNING id`,
    { parts: [PURGE_INDEX], values: [] },
  );
  return deleted.length;
}
