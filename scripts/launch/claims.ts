import { CONFIRMERS } from "#app/catalog/schemas/fields.ts";
import type { ContentFolder } from "../content/content-folder.ts";
import { textHash } from "../content/text-hash.ts";

export interface Claim {
  code: string;
  who: (typeof CONFIRMERS)[number];
  where: string;
  text: string;
}

/** What a list claims by having entries. No program can tell these from a sample without its flag. */
const IMPLIED: Record<string, string> = {
  "reviews.yaml": "Every review is a real client's own words, published with written permission.",
  "team.yaml": "Every profile is of someone who works at the clinic and holds those credentials.",
  "results.yaml":
    "Every pair of photographs is unedited, shows what its labels say, and has written consent.",
};

/** A claim's code comes from its words, so a reworded claim needs a new confirmation. */
export function listClaims(folder: ContentFolder): Claim[] {
  return folder.opened.flatMap((file) => {
    const implied = IMPLIED[file.name];
    const ofEntries = implied
      ? file
          .values("*.(name|procedure)")
          .slice(0, 1)
          .map(({ path }) => ({ value: implied, path }))
      : [];
    const named = file.values("**.confirm.*.who");
    const claims = [
      ...file.values("**.confirm.*"),
      ...file.values("**.confirm.*.text"),
      ...ofEntries,
    ];
    return claims.map(({ value, path }) => {
      const place = path.slice(0, -1).join();
      const who = named.find((each) => each.path.slice(0, -1).join() === place)?.value;
      return {
        code: `claim-${textHash(file.name, value).slice(0, 8)}`,
        who: CONFIRMERS.find((each) => each === who) ?? "owner",
        where: `content/${file.name}:${file.lineOf(path)}`,
        text: value,
      };
    });
  });
}
