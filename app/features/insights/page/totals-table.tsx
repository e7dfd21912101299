import type { ReactElement } from "react";
import { styled } from "#app/ui/styled.ts";
import type { Row } from "../report/totals.ts";
import { More } from "./card.tsx";
import { formatCount } from "./figures.ts";
import { TAPS, VIEWS } from "./measures.tsx";

const MEASURES = [...VIEWS, ...TAPS];

const Scroller = styled("div", {
  base: {
    overflowX: "auto",
    textStyle: "fine",
    "& table": { width: "100%", borderCollapse: "collapse", fontVariantNumeric: "tabular-nums" },
    "& :is(th, td)": { py: 2, ps: 2, textAlign: "end", verticalAlign: "baseline" },
    "& th:first-of-type": { ps: "0", textAlign: "start" },
    "& thead th": { fontWeight: 600, color: "soft", verticalAlign: "bottom" },
    "& tbody th": { fontWeight: 400 },
    "& tbody tr": { borderTop: "rule", borderColor: "line" },
  },
});

interface TotalsTableProps {
  /** What a row is, such as "Source". */
  heading: string;
  rows: Row[];
}

/** The figures behind a chart. */
export function TotalsTable({ heading, rows }: TotalsTableProps): ReactElement {
  const name = `Every ${heading.toLowerCase()}`;
  return (
    <More label={`${name}, as a table`}>
      <Scroller role="group" aria-label={name} tabIndex={0}>
        <table aria-label={name}>
          <thead>
            <tr>
              <th scope="col">{heading}</th>
              {MEASURES.map(({ key, label }) => (
                <th key={key} scope="col">
                  {key === "views" ? label : `${label} taps`}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.name}>
                <th scope="row">{row.label}</th>
                {MEASURES.map(({ key }) => (
                  <td key={key}>{formatCount(row[key])}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </More>
  );
}
