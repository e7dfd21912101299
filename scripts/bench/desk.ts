import { deskBurstPath, deskLeadPath, deskPaths } from "#app/catalog/paths.ts";
import { startMeteredDesk } from "./desk/metered-desk.ts";
import { sampleCounts, sampleLeads } from "./desk/sample-data.ts";
import { median } from "./median.ts";

const WARM_UP = 15;
const RUNS = 31;

export const DESK_PAGES = {
  "New leads": deskPaths.leads,
  "Closed leads": `${deskPaths.leads}?status=closed`,
  "A far page": `${deskPaths.leads}?before=90`,
  "Search: a word in every lead": `${deskPaths.leads}?q=would`,
  "Search: a number": `${deskPaths.leads}?q=925-200-0042`,
  "Search: two common words, no match": `${deskPaths.leads}?q=maria+priya`,
  "One lead": deskLeadPath(44),
  "A held group": deskBurstPath(1),
  "A person's records": `${deskPaths.erase}?email=person42@example.com`,
  "Insights: 30 days": deskPaths.insights,
  "Insights: 24 months": `${deskPaths.insights}?period=24m`,
  Status: deskPaths.status,
};

export interface PageCost {
  page: string;
  small: { ms: number; rowsRead: number };
  large: { ms: number; rowsRead: number };
}

/** Each page with 100 leads and a week of counts, and with 50,000 and two years. */
export async function* measureDesk(): AsyncGenerator<PageCost> {
  const small = await startMeteredDesk();
  const large = await startMeteredDesk();
  try {
    await small.run([...sampleLeads(1, 100, 7), ...sampleCounts(7)]);
    await large.run([...sampleLeads(1, 50_000, 730), ...sampleCounts(730)]);

    for (const [page, path] of Object.entries(DESK_PAGES)) {
      const runs: Omit<PageCost, "page">[] = [];
      // They take turns, so that a busy moment slows both alike.
      for (let run = 0; run < WARM_UP + RUNS; run++) {
        runs.push({ small: await small.open(path), large: await large.open(path) });
      }
      const typical = (size: "small" | "large"): PageCost["small"] => ({
        ms: median(runs.slice(WARM_UP).map((run) => run[size].ms)),
        rowsRead: Math.max(...runs.map((run) => run[size].rowsRead)),
      });
      yield { page, small: typical("small"), large: typical("large") };
    }
  } finally {
    await Promise.all([small.close(), large.close()]);
  }
}
