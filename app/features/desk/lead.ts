import { z } from "zod";

export const STATUSES = ["new", "contacted", "booked", "closed", "spam"] as const;

export const statusSchema = z.enum(STATUSES);

export type Status = z.infer<typeof statusSchema>;

export const MAX_NOTE_LENGTH = 2000;

/** A lead's or a burst's id, as a URL, a form or a command gives it. */
export const idSchema = z
  .string()
  .regex(/^\d{1,15}$/)
  .transform(Number);

const time = z.number().nullable();

/** A row of `leads`. */
export const leadSchema = z.object({
  id: z.number(),
  kind: z.enum(["urgent", "message", "waitlist", "question"]),
  status: statusSchema,
  name: z.string(),
  email: z.string(),
  phone: z.string(),
  deadline: z.string(),
  message: z.string(),
  service: z.string().nullable(),
  burst_id: z.number().nullable(),
  was_refused: z.number(),
  inbox_order: z.number(),
  created_at: z.number(),
  seen_at: time,
  first_reply_at: time,
  alerted_at: time,
  delivered_at: time,
  attempts: z.number(),
  last_error: z.string().nullable(),
});

export type Lead = z.infer<typeof leadSchema>;

/** A row of `lead_events`. */
export const eventSchema = z.object({
  id: z.number(),
  created_at: z.number(),
  author: z.string(),
  kind: z.enum(["note", "status", "release"]),
  value: z.string(),
});

export type LeadEvent = z.infer<typeof eventSchema>;

/** Spam keeps its `burst_id`, so that it is never delivered, but no longer waits to be judged. */
export function isHeld(lead: Lead): boolean {
  return lead.burst_id !== null && lead.status === "new";
}

export function describeEvent({ kind, value }: LeadEvent): string {
  return { note: "wrote a note", status: `marked it ${value}`, release: "released it" }[kind];
}
