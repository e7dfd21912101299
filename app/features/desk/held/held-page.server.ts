import { z } from "zod";
import { idSchema } from "../lead.ts";
import { parseForm, queryNumber } from "../request.server.ts";
import { type Burst, listHeld, readBurst } from "../store/bursts.ts";
import { JUDGEMENTS, judgeHeld, type Stamp } from "../store/change-leads.ts";
import type { Page } from "../store/read-leads.ts";
import type { Database } from "../store/sql.ts";

const judgement = z.enum(JUDGEMENTS);

const judgementSchema = z.union([
  z.object({ judgement, lead: idSchema }),
  z.object({ judgement, through: idSchema }),
]);

export interface HeldGroup extends Page {
  /** Undefined once it holds nothing. */
  burst: Burst | undefined;
  /** How many leads the last tap released, or marked as spam. */
  released: number | undefined;
  spam: number | undefined;
}

export async function loadHeldGroup(db: Database, id: number, url: URL): Promise<HeldGroup> {
  const [burst, page] = await Promise.all([
    readBurst(db, id),
    listHeld(db, id, queryNumber(url, "before")),
  ]);
  return { ...page, burst, released: queryNumber(url, "release"), spam: queryNumber(url, "spam") };
}

/** Gives the query with which the group's page reports what was done. */
export async function judgeGroup(
  db: Database,
  stamp: Stamp,
  burst: number,
  form: URLSearchParams,
): Promise<string> {
  const fields = parseForm(form, judgementSchema);
  const count = await judgeHeld(db, stamp, { burst, ...fields }, fields.judgement);
  return `?${fields.judgement}=${count}`;
}
