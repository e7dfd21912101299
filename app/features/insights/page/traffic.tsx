import { ChartColumn } from "lucide-react";
import type { ReactElement } from "react";
import type { Report } from "../report/report.server.ts";
import { BreakdownCard } from "./breakdown-card.tsx";
import { Card } from "./card.tsx";
import { NothingYet } from "./nothing-yet.tsx";
import { TrendCard } from "./trend-card.tsx";

export function Traffic({ report }: { report: Report }): ReactElement {
  const { period, trend, sources, treatments, pages } = report;
  if (pages.length === 0) {
    return (
      <Card title="Views and taps">
        <NothingYet Icon={ChartColumn} title="No visits were counted in this period">
          Charts by day, source, treatment and page appear with the first one. Your own visits are
          not counted in a browser that has opened the desk.
        </NothingYet>
      </Card>
    );
  }
  return (
    <>
      <TrendCard series={trend.series} unit={period.unit} />
      <BreakdownCard
        title="Top sources"
        note="Where the visit began, by its link’s tag or the site that sent it."
        heading="Source"
        rows={sources}
      />
      <BreakdownCard
        title="Top treatments"
        note="Each treatment’s own page, and its Book buttons elsewhere."
        heading="Treatment"
        rows={treatments}
      />
      <BreakdownCard
        title="Top pages"
        note="The page that was open at the time of the tap."
        heading="Page"
        rows={pages}
      />
    </>
  );
}
