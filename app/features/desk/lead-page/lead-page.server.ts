import { z } from "zod";
import { MAX_NOTE_LENGTH, statusSchema } from "../lead.ts";
import { printableLines } from "../printable.ts";
import { parseForm } from "../request.server.ts";
import { addNote, judgeHeld, markSeen, setStatus, type Stamp } from "../store/change-leads.ts";
import { type LeadRecord, readLead } from "../store/read-leads.ts";
import type { Database } from "../store/sql.ts";

const editSchema = z.object({
  note: z.string().default("").transform(printableLines),
  /** The status that the page showed. */
  from: statusSchema,
  to: z.union([statusSchema, z.literal("release")]).optional(),
});

/** Why an edit was not saved whole. `note` is what was typed and not saved. */
export interface Refusal {
  status: number;
  title: string;
  advice: string;
  note: string;
}

/** Another site can ask for this address as a picture, which is not a person reading the lead. */
function isRead({ method, headers }: Request): boolean {
  return method === "GET" && (headers.get("Sec-Fetch-Dest") ?? "document") === "document";
}

export async function openLead(
  db: Database,
  id: number,
  request: Request,
): Promise<LeadRecord | undefined> {
  const record = await readLead(db, id);
  if (record?.lead.seen_at === null && isRead(request)) await markSeen(db, id, Date.now());
  return record;
}

/** Saves the note whatever becomes of the status, so that two people editing lose nothing. */
export async function editLead(
  db: Database,
  stamp: Stamp,
  id: number,
  form: URLSearchParams,
): Promise<Refusal | undefined> {
  const { note, from, to } = parseForm(form, editSchema);
  const refuse = (status: number, title: string, advice: string): Refusal => ({
    status,
    title,
    advice,
    note,
  });
  if (note.length > MAX_NOTE_LENGTH)
    return refuse(400, "Nothing was saved", `Shorten the note to ${MAX_NOTE_LENGTH} characters.`);
  if (!note && !to) return refuse(400, "Nothing was saved", "Write a note first.");

  try {
    if (note) await addNote(db, stamp, id, note);
    if (to === "release") await judgeHeld(db, stamp, { lead: id }, "release");
    else if (to) await setStatus(db, stamp, id, { from, to });
    const record = await readLead(db, id);
    if (!record) return refuse(404, "This lead has been deleted", "Nothing was saved.");

    const { status } = record.lead;
    if (!to || status === to || (to === "release" && status !== "spam")) return undefined;
    const author = record.events.find(({ kind }) => kind === "status")?.author ?? "Someone";
    return {
      status: 409,
      title: `${author} marked this lead ${status} while you had it open`,
      advice: `${note && "Your note was saved. "}Choose again if the status should still change.`,
      note: "",
    };
  } catch {
    console.error(`An edit of lead ${id} could not be saved.`);
    return refuse(503, "This may not have been saved", "The database did not answer. Try again.");
  }
}
