import { z } from "zod";
import type { WithImage } from "../image.ts";
import { imageReference, listOf, sampleFlag, slug, text } from "./fields.ts";

const staffSchema = z.strictObject({
  name: text,
  title: text,
  credentials: text,
  license: z
    .strictObject({
      type: text,
      // Read as a number, 012345 would lose its first digit.
      number: z.string('Put quotes around the number, as in "012345".').trim().min(1),
    })
    .optional(),
  /** The services whose pages name this person. */
  performs: listOf(slug),
  bio: text,
  image: imageReference,
  sample: sampleFlag,
});

export const teamSchema = listOf(staffSchema);

export type StaffMember = WithImage<z.infer<typeof staffSchema>> & {
  /** The anchor of the profile on the team page. */
  id: string;
};
