import type { ReactElement } from "react";
import { sentenceCase } from "#app/ui/sentence-case.ts";
import { styled } from "#app/ui/styled.ts";

const Rows = styled("dl", {
  base: {
    "& > div": { display: "flex", justifyContent: "space-between", columnGap: 6, py: 1 },
    "& dd": { color: "soft", textAlign: "end" },
  },
  variants: { ruled: { true: { "& > div": { py: 3, borderTop: "rule", borderColor: "line" } } } },
});

interface HoursListProps {
  rows: { days: string; hours: string }[];
  ruled?: boolean;
}

export function HoursList({ rows, ruled }: HoursListProps): ReactElement {
  return (
    <Rows ruled={ruled}>
      {rows.map(({ days, hours }) => (
        <div key={days}>
          <dt>{days}</dt>
          <dd>{sentenceCase(hours)}</dd>
        </div>
      ))}
    </Rows>
  );
}
