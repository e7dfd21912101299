import type { ContentFolder } from "./content-folder.ts";

export const SAMPLE_STAFF = /\b(Jordan Sample|Avery Example|Riley Placeholder)\b/;

const EXAMPLE_ADDRESS = /\bexample\.(com|org|net)\b/i;

/** What gives a sample away even once its flag has been deleted. */
const TELLTALES = [
  { name: "clinic.yaml", field: "*", sign: /\b555-01\d\d\b/ },
  { name: "clinic.yaml", field: "*", sign: EXAMPLE_ADDRESS },
  { name: "clinic.yaml", field: "address.*", sign: /^(100 Sample Street|Sampleton)$/ },
  { name: "clinic.yaml", field: "practiceNotice", sign: /\((physician's|permit) name/ },
  { name: "team.yaml", field: "*.name", sign: SAMPLE_STAFF },
  { name: "team.yaml", field: "*.license.number", sign: /^\D*0+$/ },
  { name: "clinic.yaml", field: "responsiblePhysician", sign: SAMPLE_STAFF },
  { name: "visit.yaml", field: "profiles.*.url", sign: EXAMPLE_ADDRESS },
];

export interface Sample {
  file: string;
  line: number;
  what: string;
}

/** Made-up content that is still in the files that the build has opened. */
export function findSamples(folder: ContentFolder): Sample[] {
  const leftovers = TELLTALES.flatMap(({ name, field, sign }) => {
    const file = folder.yaml(name);
    return file
      .values(field)
      .filter(({ value }) => sign.test(value))
      .map(({ value, path }) => ({
        file: name,
        line: file.lineOf(path),
        what: `${String(path.at(-1))} is still the sample, ${value}`,
      }));
  });

  const flags = folder.opened.flatMap((file) => {
    const flagged = file.values("**.sample").filter(({ value }) => value === "true");
    const what =
      flagged.length === 1
        ? "This is marked as a sample."
        : `${flagged.length} entries are marked as samples.`;
    return flagged
      .slice(0, 1)
      .map(({ path }) => ({ file: file.name, line: file.lineOf(path), what }));
  });

  return [...flags, ...leftovers];
}
