import { z } from "zod";
import { readHours } from "../opening/read-hours.ts";
import type { Closure, Schedule } from "../opening/schedule.ts";
import { claimsToConfirm, day, listOf, sampleFlag, text, webAddress } from "./fields.ts";

const HOURS_MEND =
  'Write hours like "9am-5pm" or "9am-1pm, 2pm-6pm", earliest first, or write "closed" or "by appointment".';

const dayHours = z.string(HOURS_MEND).transform((written, context) => {
  const hours = readHours(written);
  if (!hours) context.addIssue(`"${written}" cannot be read as opening hours. ${HOURS_MEND}`);
  return hours ?? z.NEVER;
});

const closure = z
  .strictObject({
    from: day,
    /** The last day, when there is more than one. */
    to: day.optional(),
    reason: text.optional(),
    /** For a day that is shortened, and not closed. */
    hours: dayHours.default([]),
  })
  .refine(({ from, to = from }) => from <= to, {
    path: ["to"],
    error: "This is before `from`. Give the last day of the closure.",
  });

export const visitSchema = z.strictObject({
  sample: sampleFlag,
  hours: z
    .strictObject({
      monday: dayHours,
      tuesday: dayHours,
      wednesday: dayHours,
      thursday: dayHours,
      friday: dayHours,
      saturday: dayHours,
      sunday: dayHours,
    })
    .optional(),
  closures: listOf(closure),
  parking: text.optional(),
  access: text.optional(),
  coordinates: z
    .strictObject({
      latitude: z.number().min(-90).max(90),
      longitude: z.number().min(-180).max(180),
    })
    .optional(),
  profiles: listOf(z.strictObject({ name: text, url: webAddress })),
  confirm: claimsToConfirm,
});

type VisitFile = z.infer<typeof visitSchema>;

export interface Visit extends Omit<VisitFile, "hours" | "closures" | "confirm"> {
  schedule: Schedule | undefined;
  /** `endsAt` is the moment from which a closure is past. */
  closures: (Closure & { reason?: string; endsAt: number })[];
}
