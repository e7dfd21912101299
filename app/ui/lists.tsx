import type { ReactElement, ReactNode } from "react";
import { threeAcross } from "./layout.ts";
import { styled } from "./styled.ts";

const Bullets = styled("ul", {
  base: {
    display: "grid",
    alignContent: "start",
    gap: 3,
    maxWidth: "38rem",
    "& > li": { position: "relative", ps: "1.6em" },
    "& > li::before": { content: '""', position: "absolute", color: "accent" },
  },
  variants: {
    marker: {
      tick: {
        "& > li::before": {
          top: "0.45em",
          left: "0.1em",
          width: "0.75em",
          height: "0.4em",
          borderLeft: "1.5px solid",
          borderBottom: "1.5px solid",
          rotate: "-45deg",
          color: "action",
        },
      },
      dash: {
        "& > li::before": { top: "0.8em", left: "0", width: "0.8em", borderTop: "1.5px solid" },
      },
    },
    compact: { true: { gap: 1, textStyle: "small" } },
  },
});

interface BulletListProps {
  items: string[];
  /** A tick for what is good or included, a dash for anything else. */
  marker?: "tick" | "dash";
  compact?: boolean;
}

export function BulletList({ items, marker = "dash", compact }: BulletListProps): ReactElement {
  return (
    <Bullets marker={marker} compact={compact}>
      {items.map((item) => (
        <li key={item}>{item}</li>
      ))}
    </Bullets>
  );
}

const Points = styled("ul", {
  base: {
    display: "grid",
    columnGap: 10,
    "& > li": {
      display: "grid",
      alignContent: "start",
      gap: 2,
      pt: 5,
      borderTop: "rule",
      borderColor: "line",
    },
    "& p": { color: "soft", maxWidth: "measure" },
  },
  variants: {
    layout: {
      across: {
        rowGap: 8,
        gridTemplateColumns: { sm: "repeat(auto-fit, minmax(14.5rem, 1fr))" },
        ...threeAcross,
      },
      pairs: { rowGap: 8, gridTemplateColumns: { sm: "repeat(2, minmax(0, 1fr))" } },
      rows: {
        rowGap: 5,
        "& > li": { md: { gridTemplateColumns: "minmax(0, 2fr) minmax(0, 3fr)", columnGap: 8 } },
      },
    },
    numbered: {
      true: {
        counterReset: "step",
        "& > li::before": {
          counterIncrement: "step",
          content: "counter(step, decimal-leading-zero)",
          textStyle: "title",
          color: "accent",
          mb: 2,
        },
      },
    },
  },
});

interface PointListProps {
  points: { title: string; description: ReactNode }[];
  layout?: "across" | "pairs" | "rows";
  numbered?: boolean;
}

/** Titled points under hairlines: side by side, in pairs, or as rows. */
export function PointList({ points, layout = "across", numbered }: PointListProps): ReactElement {
  return (
    <Points as={numbered ? "ol" : "ul"} layout={layout} numbered={numbered}>
      {points.map(({ title, description }) => (
        <li key={title}>
          <h3>{title}</h3>
          <p>{description}</p>
        </li>
      ))}
    </Points>
  );
}

const Facts = styled("dl", {
  base: {
    display: "grid",
    gridTemplateColumns: { base: "repeat(2, minmax(0, 1fr))", lg: "repeat(4, auto)" },
    "&:has(> :nth-of-type(5))": { lg: { gridTemplateColumns: "repeat(3, auto)" } },
    columnGap: { base: 4, md: 6 },
    rowGap: 4,
    mt: 3,
    pt: 5,
    borderTop: "rule",
    borderColor: "line",
    "& dt": {
      textStyle: "label",
      fontSize: "0.72rem",
      letterSpacing: "0.09em",
      color: "soft",
      mb: 1,
    },
    "& dt > span": { my: "-0.6em", py: "0" },
    "& a": { py: 3, textDecorationColor: "{colors.gold}", _hover: { color: "accent" } },
    "& dd": { textStyle: "heading", fontSize: "1.15rem" },
  },
});

export interface Fact {
  label: string;
  /** Beside the label. */
  tag?: ReactNode;
  value: ReactNode;
}

export function FactStrip({ facts }: { facts: Fact[] }): ReactElement {
  return (
    <Facts>
      {facts.map(({ label, tag, value }) => (
        <div key={label}>
          <dt>
            {label} {tag}
          </dt>
          <dd>{value}</dd>
        </div>
      ))}
    </Facts>
  );
}

/** A wrapping row of links or buttons in pills. The current one is filled. */
export const Chips = styled("ul", {
  base: {
    display: "flex",
    flexWrap: "wrap",
    gap: 2,
    "& :is(a, button)": {
      display: "flex",
      alignItems: "center",
      gap: 2,
      minHeight: "target",
      px: 4,
      border: "rule",
      borderColor: "line",
      borderRadius: "pill",
      textStyle: "small",
      textDecoration: "none",
      transition: "border-color 0.2s",
      _hover: { borderColor: "action" },
    },
    "& a[aria-current]": { bg: "action", color: "onAction", fontWeight: 600 },
    "& small": { textStyle: "fine", opacity: 0.8 },
  },
});
