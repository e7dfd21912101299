import { ChartBar } from "lucide-react";
import type { ReactElement } from "react";
import type { Row } from "../report/totals.ts";
import { TapBars } from "./bar-lists.tsx";
import { Card } from "./card.tsx";
import { TapLegend } from "./measures.tsx";
import { NothingYet } from "./nothing-yet.tsx";
import { TotalsTable } from "./totals-table.tsx";

const CHARTED_ROWS = 6;

interface BreakdownCardProps {
  title: string;
  note: string;
  /** What a row is, such as "Source". */
  heading: string;
  /** Best first. */
  rows: Row[];
}

export function BreakdownCard({ title, note, heading, rows }: BreakdownCardProps): ReactElement {
  return (
    <Card title={title} note={note}>
      {rows.length === 0 ? (
        <NothingYet Icon={ChartBar} title="Nothing in this period">
          {`Each ${heading.toLowerCase()} appears here with its first view or tap.`}
        </NothingYet>
      ) : (
        <>
          <TapLegend />
          <TapBars rows={rows.slice(0, CHARTED_ROWS)} />
          <TotalsTable heading={heading} rows={rows} />
        </>
      )}
    </Card>
  );
}
