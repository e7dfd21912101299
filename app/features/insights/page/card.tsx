import { type ReactElement, type ReactNode, useId } from "react";
import { styled } from "#app/ui/styled.ts";
import { Text } from "#app/ui/text.ts";

const Root = styled("section", {
  base: {
    display: "flex",
    flexDirection: "column",
    gap: 5,
    p: { base: 4, md: 6 },
    border: "rule",
    borderColor: "line",
    borderRadius: "panel",
    bg: "white",
    "& h2": { textStyle: "heading", mb: 1 },
    "& h3": { textStyle: "label", color: "soft" },
  },
  variants: { wide: { true: { gridColumn: "1 / -1" } } },
});

interface CardProps {
  title: string;
  /** What the figures are, or are not. */
  note?: string;
  wide?: boolean;
  children: ReactNode;
}

export function Card({ title, note, wide, children }: CardProps): ReactElement {
  const id = useId();
  return (
    <Root aria-labelledby={id} wide={wide}>
      <div>
        <h2 id={id}>{title}</h2>
        {note && <Text size="fine">{note}</Text>}
      </div>
      {children}
    </Root>
  );
}

/** Side by side where there is room. */
export const Columns = styled("div", {
  base: {
    display: "grid",
    gridTemplateColumns: { base: "minmax(0, 1fr)", md: "repeat(2, minmax(0, 1fr))" },
    alignItems: "start",
    columnGap: 12,
    rowGap: 6,
  },
});

const Fold = styled("details", {
  base: {
    borderTop: "rule",
    borderColor: "line",
    mb: "-0.75rem",
    "& summary": { py: 3, textStyle: "small", fontWeight: 550, color: "forest", cursor: "pointer" },
    "&[open]": { mb: "0" },
  },
});

export function More({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <Fold>
      <summary>{label}</summary>
      {children}
    </Fold>
  );
}
