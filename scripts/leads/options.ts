import { parseArgs } from "node:util";
import { idSchema, type Status, STATUSES, statusSchema } from "#app/features/desk/lead.ts";
import { printable } from "#app/features/desk/printable.ts";

export const USAGE = `Usage: npm run leads -- [--remote] [--csv] [--out FILE] [--full] [--status STATUS] [--search TEXT]
       npm run leads -- [--remote] [--by NAME] COMMAND

  show ID                        One lead, with its notes and history
  mark ID STATUS                 One of ${STATUSES.join(", ")}
  note ID TEXT                   Add a note
  release ID                     Release one held lead
  held                           List the held groups
  held GROUP [release | spam]    List one group's leads, or judge them all
  erase [--email E] [--phone P]  Show a person's records. Add --confirm ID,ID to delete them.`;

const flag = { type: "boolean" } as const;
const text = { type: "string" } as const;

const OPTIONS = {
  remote: flag,
  csv: flag,
  full: flag,
  out: text,
  status: text,
  search: text,
  by: text,
  email: text,
  phone: text,
  confirm: text,
};

type Arguments = ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>>;

export type Options = Arguments["values"];

export function readArguments(): Arguments {
  return parseArgs({ options: OPTIONS, allowPositionals: true });
}

export function toId(typed = ""): number {
  const id = idSchema.safeParse(typed.trim()).data;
  if (id === undefined) throw new Error(`"${printable(typed)}" is not an id.`);
  return id;
}

export function toStatus(typed = ""): Status {
  const status = statusSchema.safeParse(typed).data;
  if (!status) throw new Error(`"${printable(typed)}" is not a status.`);
  return status;
}
