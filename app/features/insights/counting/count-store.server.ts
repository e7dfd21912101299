import type { D1Database, D1PreparedStatement } from "@cloudflare/workers-types";
import { DAILY_LIMITS, type LimitName } from "../daily-limits.ts";
import type { Count, FinderCount, PageCount } from "./beacon.server.ts";

export function limitOn({ action }: Count): LimitName {
  if (action === "finder") return "plans";
  return action === "view" ? "views" : "taps";
}

/**
 * Adds one to the day's total, unless its limit has been reached. The check and the write are one
 * statement, so beacons that arrive together cannot pass the limit.
 */
export function addCount(db: D1Database, count: Count, day: string): D1PreparedStatement {
  return count.action === "finder" ? addPlan(db, count, day) : addPageCount(db, count, day);
}

function addPageCount(db: D1Database, count: PageCount, day: string): D1PreparedStatement {
  const { page, action, source, treatment } = count;
  return db
    .prepare(
      `INSERT INTO counts (day, page, action, source, treatment, total)
       SELECT ?1, ?2, ?3, ?4, ?5, 1
       WHERE NOT EXISTS (
         SELECT 1 FROM count_rollups
         WHERE unit = 'day' AND dimension = 'site' AND date = ?1
           AND iif(?3 = 'view', views, books + calls + texts) >= ?6
       )
       ON CONFLICT DO UPDATE SET total = total + 1`,
    )
    .bind(day, page, action, source, treatment, DAILY_LIMITS[limitOn(count)]);
}

function addPlan(db: D1Database, count: FinderCount, day: string): D1PreparedStatement {
  return db
    .prepare(
      `INSERT INTO finder_counts (unit, date, concern, priority, total)
       SELECT unit, date, ?2, ?3, 1
       FROM (SELECT 'day' AS unit, ?1 AS date UNION ALL SELECT 'month', substr(?1, 1, 7))
       WHERE (SELECT total(total) FROM finder_counts WHERE unit = 'day' AND date = ?1) < ?4
       ON CONFLICT DO UPDATE SET total = total + 1`,
    )
    .bind(day, count.concern, count.priority, DAILY_LIMITS.plans);
}
