import { styled } from "./styled.ts";

export const Text = styled("p", {
  base: { maxWidth: "measure", color: "soft", textWrap: "pretty" },
  variants: {
    size: {
      lead: { textStyle: "lead" },
      small: { textStyle: "small", maxWidth: "32rem" },
      fine: { textStyle: "fine", maxWidth: "32rem" },
    },
    strong: { true: { color: "fg" } },
  },
});

export const Eyebrow = styled("p", { base: { textStyle: "label", color: "accent" } });

/** The line under a page's title. */
export const Tagline = styled("p", {
  base: { textStyle: "heading", fontSize: "clamp(1.4rem, 1.2rem + 0.9vw, 2rem)", color: "accent" },
});

/** A heading of any level, at the size of a card's. */
export const Subheading = styled("h2", { base: { textStyle: "heading" } });

export const ScreenReaderOnly = styled("span", { base: { srOnly: true } });

export const Tag = styled("span", {
  base: {
    display: "inline-block",
    width: "fit-content",
    px: "0.7em",
    py: "0.25em",
    border: "rule",
    borderColor: "transparent",
    borderRadius: "pill",
    textStyle: "label",
    fontSize: "0.72rem",
    letterSpacing: "0.09em",
    verticalAlign: "middle",
    whiteSpace: "nowrap",
  },
  variants: {
    look: {
      forest: { bg: "forest", color: "paper" },
      clay: { bg: "clay", color: "paper" },
      sand: { bg: "sand", color: "ink" },
      dashed: {
        borderStyle: "dashed",
        borderColor: "soft",
        color: "soft",
        ms: "0.2em",
        py: "0.1em",
      },
    },
  },
  defaultVariants: { look: "forest" },
});
