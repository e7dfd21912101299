import { ALL_COLUMNS, BASIC_COLUMNS, toRows } from "#app/features/desk/lead-table.ts";
import { type Lead, MAX_NOTE_LENGTH } from "#app/features/desk/lead.ts";
import { printableLines } from "#app/features/desk/printable.ts";
import { listBursts, readBurst } from "#app/features/desk/store/bursts.ts";
import {
  addNote,
  judgeHeld,
  markSeen,
  setStatus,
  type Stamp,
} from "#app/features/desk/store/change-leads.ts";
import { eraseRecords, findRecords } from "#app/features/desk/store/person.ts";
import {
  type ExportFilter,
  exportLeads,
  type LeadRecord,
  readLead,
} from "#app/features/desk/store/read-leads.ts";
import { wordsQuery } from "#app/features/desk/store/search-query.ts";
import type { Database } from "#app/features/desk/store/sql.ts";
import { plural } from "#app/ui/plural.ts";
import { type Options, toId, toStatus } from "./options.ts";
import { asTable, burstsAsTable, describeLead, leadsAsCsv, leadsAsTable } from "./report.ts";

export interface Run {
  db: Database;
  stamp: Stamp;
  options: Options;
  timeZone: string;
}

/** Takes the words after its name, and gives what to print. */
type Command = (run: Run, ...words: string[]) => Promise<string>;

async function findLead({ db }: Run, id: string | undefined): Promise<LeadRecord> {
  const record = await readLead(db, toId(id));
  if (!record) throw new Error(`There is no lead ${id}.`);
  return record;
}

export async function list({ db, options, timeZone }: Run, filter?: ExportFilter): Promise<string> {
  const status = options.status === undefined ? undefined : toStatus(options.status);
  const query = wordsQuery(options.search ?? "");
  if (options.search !== undefined && !query)
    throw new Error("A search needs two letters or three digits.");
  return (options.csv ? leadsAsCsv : leadsAsTable)(
    await exportLeads(db, { ...filter, status, query }),
    options.full ? ALL_COLUMNS : BASIC_COLUMNS,
    timeZone,
  );
}

const show: Command = async (run, id) => {
  const record = await findLead(run, id);
  if (record.lead.seen_at === null) await markSeen(run.db, record.lead.id, run.stamp.time);
  return describeLead(record, run.timeZone);
};

const mark: Command = async (run, id, status) => {
  const to = toStatus(status);
  const { lead } = await findLead(run, id);
  if (lead.status === to) return `Lead ${lead.id} is ${to} already.\n`;
  if (!(await setStatus(run.db, run.stamp, lead.id, { from: lead.status, to })))
    throw new Error(`Someone else has just changed lead ${lead.id}. Look at it again.`);
  return `Lead ${lead.id} was ${lead.status}, and is now ${to}.\n`;
};

const note: Command = async (run, id, ...words) => {
  const text = printableLines(words.join(" "));
  if (!text || text.length > MAX_NOTE_LENGTH)
    throw new Error(`A note has 1 to ${MAX_NOTE_LENGTH} characters.`);
  const { lead } = await findLead(run, id);
  await addNote(run.db, run.stamp, lead.id, text);
  return `Added the note to lead ${lead.id}.\n`;
};

const release: Command = async ({ db, stamp }, id) => {
  if ((await judgeHeld(db, stamp, { lead: toId(id) }, "release")) === 0)
    throw new Error(`Lead ${id} is not held.`);
  return `Released lead ${id}.\n`;
};

const held: Command = async (run, group?: string, judgement?: string) => {
  const { db, stamp, timeZone } = run;
  if (group === undefined) return burstsAsTable(await listBursts(db), timeZone);
  const burst = toId(group);
  if (judgement === undefined) return list(run, { burst });
  if (judgement !== "release" && judgement !== "spam") throw new Error("Choose release or spam.");

  const newest = await readBurst(db, burst);
  if (!newest) throw new Error(`Group ${burst} holds nothing.`);
  const leads = plural(
    await judgeHeld(db, stamp, { burst, through: newest.id }, judgement),
    "lead",
  );
  return judgement === "spam" ? `Marked ${leads} as spam.\n` : `Released ${leads}.\n`;
};

const erase: Command = async ({ db, options: { email = "", phone = "", confirm }, timeZone }) => {
  if (!email && !phone) throw new Error("Say whose records, with --email, --phone or both.");
  if (confirm !== undefined) {
    const ids = confirm.split(",").map((id) => toId(id));
    const deleted = await eraseRecords(db, { email, phone }, ids);
    if (deleted === 0) throw new Error("None of those is this person's, so nothing was deleted.");
    return `Deleted ${plural(deleted, "lead")}.\n`;
  }

  const { own, linked, hasMore } = await findRecords(db, { email, phone });
  if (own.length === 0) return "No lead has these details.\n";
  const table = (leads: Lead[]): string =>
    asTable([Object.keys(BASIC_COLUMNS), ...toRows(leads, BASIC_COLUMNS, timeZone)]);
  return [
    table(own),
    linked.length > 0 && `These share a number or an address with the above:\n${table(linked)}`,
    hasMore && "There are more, which show once these are deleted.\n",
    `Nothing is deleted yet. Run this again with --confirm ${own.map(({ id }) => id).join()}\n`,
  ]
    .filter(Boolean)
    .join("\n");
};

/** A word too many is refused: "mark 4 spam 5" must not look as if it had done both. */
export const COMMANDS = new Map([
  ["show", { perform: show, mostWords: 1 }],
  ["mark", { perform: mark, mostWords: 2 }],
  ["note", { perform: note, mostWords: Infinity }],
  ["release", { perform: release, mostWords: 1 }],
  ["held", { perform: held, mostWords: 2 }],
  ["erase", { perform: erase, mostWords: 0 }],
]);
