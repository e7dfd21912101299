import { availableParallelism, cpus } from "node:os";
import { apiPaths, paths, servicePath } from "#app/catalog/paths.ts";
import { buildSite } from "../run.ts";
import { measureDesk } from "./desk.ts";
import { scorePage } from "./site/lighthouse.ts";
import { applyLoad, AT_A_TIME, REQUESTS } from "./site/load.ts";
import { timeFirst, timeWarm } from "./site/response-time.ts";
import { weighScripts } from "./site/scripts.ts";
import { scratchState, withServer } from "./site/server.ts";

/** The service pages share a template: these are a typical one and the two longest. */
const SERVICES = ["toxin", "candela-laser", "glo2facial"].map(servicePath);
const READING_PAGES: string[] = [...SERVICES, paths.services, paths.privacy];
const PAGES = [...new Set([...Object.values(paths), ...SERVICES])];
/** The pages with the most to render, and one of the lightest. */
const TIMED_PAGES = [
  paths.home,
  paths.faq,
  paths.acne,
  paths.services,
  servicePath("toxin"),
  paths.checker,
];
const SEARCH = `${apiPaths.search}?query=how+long+does+filler+last`;

const PARTS = { server: benchServer, load: benchLoad, pages: benchPages, desk: benchDesk };

/** Prints a table row, and fails the run if the row misses a target. */
function report(cells: (string | number)[], meetsTargets: boolean): void {
  console.log(`| ${cells.join(" | ")} |${meetsTargets ? "" : " MISSED"}`);
  if (!meetsTargets) process.exitCode = 1;
}

async function benchServer(state: string): Promise<void> {
  console.log("| Path | Warm, ms | Over robots.txt | First in an isolate | Times warm |");
  for (const path of [...TIMED_PAGES, SEARCH]) {
    const { warm, baseline } = await withServer(state, (origin) => timeWarm(origin, path));
    const first = await timeFirst(state, path);
    const figures = [warm, warm - baseline, first, first / warm];
    report(
      [path, ...figures.map((figure) => figure.toFixed(1))],
      warm - baseline <= (path === SEARCH ? 2 : 15) && first <= 10 * warm,
    );
  }
}

async function benchLoad(state: string): Promise<void> {
  const load = await withServer(state, (origin) => applyLoad(origin, PAGES));
  console.log("| Requests | At a time | Errors | A second | Median, ms |");
  report(
    [REQUESTS, AT_A_TIME, load.errors.length, load.perSecond.toFixed(0), load.medianMs.toFixed(0)],
    load.errors.length === 0,
  );
  for (const error of new Set(load.errors)) console.log(error);
}

function benchPages(state: string): Promise<void> {
  console.log(
    "| Page | Performance | Accessibility | Best practices | LCP, s | TBT, ms | CLS | JS, KB | All, KB | CPU index |",
  );
  return withServer(state, async (origin) => {
    for (const path of PAGES) {
      const page = await scorePage(origin + path);
      const scriptKb = await weighScripts(origin, path);
      const isReading = READING_PAGES.includes(path);
      report(
        [
          path,
          page.performance,
          page.accessibility,
          page.bestPractices,
          (page.largestPaintMs / 1000).toFixed(1),
          page.blockingMs.toFixed(0),
          page.layoutShift.toFixed(3),
          scriptKb.toFixed(0),
          page.totalKb.toFixed(0),
          page.cpuIndex.toFixed(0),
        ],
        page.performance >= (isReading ? 99 : 95) &&
          Math.min(page.accessibility, page.bestPractices) === 100 &&
          page.layoutShift < 0.01 &&
          scriptKb <= (isReading ? 3 : 190),
      );
    }
  });
}

async function benchDesk(): Promise<void> {
  console.log("| Page | 100 leads, ms | 50,000, ms | Times | Rows read, 100 | Rows read, 50,000 |");
  for await (const { page, small, large } of measureDesk()) {
    const times = [small.ms, large.ms, large.ms / small.ms].map((figure) => figure.toFixed(1));
    report([page, ...times, small.rowsRead, large.rowsRead], large.ms <= 3 * small.ms);
  }
}

const chosen = process.argv.slice(2);
if (chosen.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`Usage: npm run bench [-- ${Object.keys(PARTS).join(" ")}]`);
  process.exit(1);
}

await buildSite();
const state = await scratchState();
console.log(`\nNode ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const [name, bench] of Object.entries(PARTS)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  console.log(`\n▸ Measuring: ${name}`);
  await bench(state);
}
