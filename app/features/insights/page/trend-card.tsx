import type { ReactElement } from "react";
import { styled } from "#app/ui/styled.ts";
import type { Unit } from "../report/period.ts";
import type { Row } from "../report/totals.ts";
import { Card, Columns } from "./card.tsx";
import { ColumnChart } from "./column-chart.tsx";
import { TapLegend, TAPS, VIEWS } from "./measures.tsx";
import { TotalsTable } from "./totals-table.tsx";

const WORDS = {
  day: { title: "Day by day", note: "Today is not over yet.", heading: "Day" },
  month: { title: "Month by month", note: "This month is not over yet.", heading: "Month" },
};

const ChartTitle = styled("div", {
  base: {
    display: "flex",
    justifyContent: "space-between",
    alignItems: "center",
    height: "1.5rem",
    mb: 4,
  },
});

export function TrendCard({ series, unit }: { series: Row[]; unit: Unit }): ReactElement {
  const { title, note, heading } = WORDS[unit];
  return (
    <Card title={title} note={note} wide>
      <Columns>
        <div>
          <ChartTitle>
            <h3>Taps</h3>
            <TapLegend />
          </ChartTitle>
          <ColumnChart series={series} measures={TAPS} noun="tap" />
        </div>
        <div>
          <ChartTitle>
            <h3>Page views</h3>
          </ChartTitle>
          <ColumnChart series={series} measures={VIEWS} noun="view" />
        </div>
      </Columns>
      <TotalsTable heading={heading} rows={series.toReversed()} />
    </Card>
  );
}
