import type { ReactElement } from "react";
import { styled } from "#app/ui/styled.ts";

const List = styled("dl", {
  base: {
    display: "grid",
    gridTemplateColumns: { base: "repeat(2, minmax(0, 1fr))", md: "none" },
    gridAutoFlow: { md: "column" },
    gridAutoColumns: "minmax(0, 1fr)",
    gap: { base: 2, md: 4 },
    "& div": { px: 4, py: 3, borderRadius: "field", bg: "linen" },
    "& dt": { textStyle: "small", fontWeight: 550 },
    "& dt + dd": { textStyle: "title", fontSize: { base: "1.6rem", md: "2.1rem" }, my: 1 },
    "& dd + dd": { textStyle: "fine", color: "soft" },
  },
});

export interface Stat {
  label: string;
  value: string;
  note?: string;
}

export function StatList({ stats }: { stats: Stat[] }): ReactElement {
  return (
    <List>
      {stats.map(({ label, value, note }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
          {note && <dd>{note}</dd>}
        </div>
      ))}
    </List>
  );
}
