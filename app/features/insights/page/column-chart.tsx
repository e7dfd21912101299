import type { ReactElement } from "react";
import { styled } from "#app/ui/styled.ts";
import type { Row } from "../report/totals.ts";
import { axisTop, countOf, formatCount, percentOf } from "./figures.ts";
import { type Measure, measureColors, segments } from "./measures.tsx";

const Chart = styled("div", {
  base: {
    display: "grid",
    gridTemplateColumns: "auto minmax(0, 1fr)",
    gridTemplateRows: "9rem auto",
    gap: 2,
    mt: 2,
    fontSize: "0.75rem",
    color: "soft",
    ...measureColors,
  },
});

const Scale = styled("div", {
  base: { display: "grid", alignContent: "space-between", textAlign: "end", lineHeight: 0 },
});

const Dates = styled("div", {
  base: {
    gridColumn: 2,
    position: "relative",
    display: "flex",
    justifyContent: "space-between",
    "& span:nth-of-type(2)": { position: "absolute", translate: "-50%" },
  },
});

const Plot = styled("div", {
  base: {
    display: "grid",
    gridAutoFlow: "column",
    gridAutoColumns: "minmax(0, 1fr)",
    alignItems: "end",
    borderBottom: "rule",
    borderColor: "edge",
    backgroundImage: "linear-gradient({colors.hairline} 1px, transparent 1px)",
    backgroundSize: "100% 50%",
    "& span": { display: "flex", flexDirection: "column-reverse", gap: "1px", mx: "14%" },
    "& i:last-of-type": { borderRadius: "2px 2px 0 0" },
  },
});

interface ColumnChartProps {
  series: Row[];
  measures: Measure[];
  /** What is counted, in the singular. */
  noun: string;
}

/** Drawn in HTML, so its labels keep their size at any width. */
export function ColumnChart({ series, measures, noun }: ColumnChartProps): ReactElement {
  const heightOf = (row: Row): number => measures.reduce((sum, { key }) => sum + row[key], 0);
  const highest = Math.max(...series.map(heightOf));
  const peak = series.findLast((row) => heightOf(row) === highest);
  const top = axisTop(highest);
  const middle = series.length >> 1;
  const summary = highest
    ? `Chart of ${noun}s. The most was ${formatCount(highest)}, for ${peak?.label}.`
    : `Chart of ${noun}s. There were none.`;

  return (
    <Chart role="img" aria-label={summary}>
      <Scale>
        {[top, top / 2, 0].map((value) => (
          <span key={value}>{formatCount(value)}</span>
        ))}
      </Scale>
      <Plot>
        {series.map((row) => (
          <span
            key={row.name}
            title={`${row.label}: ${countOf(heightOf(row), noun)}`}
            style={{ height: percentOf(heightOf(row), top) }}
          >
            {segments(row, measures)}
          </span>
        ))}
      </Plot>
      <Dates>
        <span>{series[0]?.label}</span>
        <span style={{ left: percentOf(middle + 0.5, series.length) }}>
          {series[middle]?.label}
        </span>
        <span>{series.at(-1)?.label}</span>
      </Dates>
    </Chart>
  );
}
