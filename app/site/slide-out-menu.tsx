import { X } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Button } from "#app/ui/button.ts";
import { styled } from "#app/ui/styled.ts";
import { BookLink, CallLink, TextLink } from "./contact-links.tsx";
import { CLINIC_LINKS } from "./navigation.ts";

export const MENU_ID = "menu";

const Drawer = styled("div", {
  base: {
    position: "fixed",
    inset: "0 0 0 auto",
    display: "none",
    flexDirection: "column",
    gap: 3,
    width: "min(24rem, 88vw)",
    height: "100dvh",
    px: 6,
    pt: 3,
    pb: 6,
    overflowY: "auto",
    overscrollBehavior: "contain",
    border: "0",
    bg: "paper",
    color: "fg",
    translate: "100%",
    transition: "translate 0.3s ease-out, display 0.3s allow-discrete, overlay 0.3s allow-discrete",
    "&:popover-open": { display: "flex", translate: "0", _starting: { translate: "100%" } },
    _backdrop: { bg: "rgb(34 54 44 / 0.45)" },
    "& > *": { flexShrink: 0 },
    "& > button": { alignSelf: "end", me: "-0.7rem" },
    "& > nav": { display: "grid", mb: "auto", pb: 4 },
    "& ul": { display: "flex", flexWrap: "wrap", columnGap: 5, mt: 2, textStyle: "small" },
    "& li > a": { display: "block", py: "0.7rem" },
    "& > nav > a": {
      py: "0.6rem",
      borderBottom: "rule",
      borderColor: "line",
      textStyle: "heading",
      textDecoration: "none",
      "&[aria-current]": { color: "accent" },
    },
  },
});

interface SlideOutMenuProps {
  textMessage: string;
  children: ReactNode;
}

/** A native popover, so it opens, closes on Escape and returns focus with no script at all. */
export function SlideOutMenu({ textMessage, children }: SlideOutMenuProps): ReactElement {
  return (
    <Drawer id={MENU_ID} popover="auto">
      <Button
        type="button"
        look="quiet"
        size="icon"
        popoverTarget={MENU_ID}
        popoverTargetAction="hide"
        aria-label="Close menu"
      >
        <X />
      </Button>
      <nav aria-label="Menu">
        {children}
        <ul>
          {CLINIC_LINKS.map(({ label, path }) => (
            <li key={path}>
              <a href={path}>{label}</a>
            </li>
          ))}
        </ul>
      </nav>
      <BookLink size="small" />
      <TextLink size="small" message={textMessage}>
        Text Us
      </TextLink>
      <CallLink size="small" />
    </Drawer>
  );
}
