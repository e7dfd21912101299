import type { D1Database } from "@cloudflare/workers-types";
import { finderTable } from "#app/catalog/finder.server.ts";
import type { Period } from "./period.ts";
import type { Share } from "./totals.ts";

export interface FinderChoices {
  finished: number;
  concerns: Share[];
  priorities: Share[];
}

type Question = "concern" | "priority";

export async function loadFinderChoices(db: D1Database, period: Period): Promise<FinderChoices> {
  const { results } = await db
    .prepare(
      `SELECT concern, priority, sum(total) AS total FROM finder_counts
       WHERE unit = ? AND date BETWEEN ? AND ?
       GROUP BY concern, priority`,
    )
    .bind(period.unit, period.first, period.today)
    .all<Record<Question, string> & { total: number }>();

  const sum = (rows: typeof results): number => rows.reduce((all, { total }) => all + total, 0);

  function answersTo(question: Question, options: { id: string; label: string }[]): Share[] {
    return [...Map.groupBy(results, (row) => row[question])]
      .map(([id, rows]) => ({
        label: options.find((option) => option.id === id)?.label ?? id,
        count: sum(rows),
      }))
      .toSorted((a, b) => b.count - a.count);
  }

  return {
    finished: sum(results),
    concerns: answersTo("concern", finderTable.concerns),
    priorities: answersTo("priority", finderTable.priorities),
  };
}
