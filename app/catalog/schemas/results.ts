import { z } from "zod";
import type { Image } from "../image.ts";
import { day, listOf, slug, text } from "./fields.ts";

const required = (mend: string): z.ZodString => z.string(mend).trim().min(1, mend);

const pairSchema = z.strictObject({
  service: slug,
  procedure: required('Say what was done, such as "One syringe of filler in the lips".'),
  shows: z.enum(
    ["patient", "model"],
    'Write "patient" if the clinic itself did this procedure on this person, and otherwise "model".',
  ),
  /** Never published. */
  consent: z.strictObject(
    {
      signed: day,
      record: required('Say where the signed form is kept, such as "Photo consent form 14".'),
    },
    {
      error: ({ code }) =>
        code === "invalid_type"
          ? "Record the written consent: `signed`, the date, and `record`, where the form is kept."
          : undefined,
    },
  ),
  /** Paths inside content/images. */
  before: text,
  after: text,
  /** When the second picture was taken. */
  timing: text.optional(),
});

export const resultsSchema = listOf(pairSchema);

export type ResultPair = Omit<z.infer<typeof pairSchema>, "consent" | "before" | "after"> &
  Record<"before" | "after", Image>;
