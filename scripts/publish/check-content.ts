import { compileContent } from "../content/compile.ts";
import { MediaFolder } from "../content/media-folder.ts";
import { ContentError, type Problem } from "../content/problem.ts";
import { findBlockers, SETTINGS_FILE } from "../launch/blockers.ts";

export interface Finding {
  /** A path in the repository, perhaps with ":line". A setting has none. */
  where?: string;
  what: string;
}

/** The launch check's list, under its headings. It is empty when the site is ready. */
export type Blockers = [heading: string, findings: Finding[]][];

export interface CheckedContent {
  siteUrl: string;
  blockers: Blockers;
  /** What the build points out, though it is no mistake. */
  notes: Finding[];
}

function toFinding({ file, line, field, message }: Problem): Finding {
  return { where: `content/${file}:${line}`, what: field ? `${field}: ${message}` : message };
}

/** The content check and the launch check, from one reading of the content. */
export async function checkContent(
  settings: Record<string, string>,
): Promise<CheckedContent | { mistakes: Finding[] }> {
  try {
    const content = await compileContent("content", new MediaFolder("public/media"));
    return {
      siteUrl: content.clinic.siteUrl,
      blockers: Object.entries(findBlockers(content, settings))
        .filter(([, found]) => found.length > 0)
        .map(([heading, found]) => [
          heading,
          found.map(({ where, what }) => (where === SETTINGS_FILE ? { what } : { where, what })),
        ]),
      notes: content.folder.notes.map(toFinding),
    };
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    return { mistakes: error.problems.map(toFinding) };
  }
}
