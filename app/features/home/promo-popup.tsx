import { X } from "lucide-react";
import { type ReactElement, useEffect, useEffectEvent } from "react";
import { clinic } from "#app/catalog/clinic.ts";
import { formatDollars } from "#app/catalog/product.ts";
import { NEW_TAB } from "#app/site/contact-links.tsx";
import { chevron } from "#app/ui/arrow-link.ts";
import { Button } from "#app/ui/button.ts";
import { styled } from "#app/ui/styled.ts";
import type { Offer } from "./home.server.ts";
import { FADE_MS, usePopup } from "./use-popup.ts";

const Root = styled("aside", {
  base: {
    // Part of the page and not of the window: it scrolls away, under the header and never over it.
    position: "absolute",
    zIndex: "popup",
    top: "calc({sizes.header} + 0.6rem)",
    right: { base: 3, md: 5 },
    width: "min(17rem, 100vw - 1.5rem)",
    border: "rule",
    borderColor: "line",
    borderRadius: "field",
    bg: "white",
    boxShadow: "float",
    animation: "arrive 0.4s ease-out",
    transition: `opacity ${FADE_MS}ms`,
    "& > a": {
      display: "grid",
      px: 4,
      py: 3,
      borderRadius: "field",
      textStyle: "small",
      textDecoration: "none",
      _hover: { "& > b": { textDecoration: "underline" } },
    },
    "& > a > strong": { mb: 2, textStyle: "label", color: "accent" },
    "& > a > span": { display: "flex", justifyContent: "space-between", gap: 4 },
    "& > a > b": { mt: 1, color: "action", _after: { ...chevron, ms: "0.4em" } },
    "& > button": { position: "absolute", top: "0", right: "0" },
  },
  variants: { closing: { true: { opacity: 0, pointerEvents: "none" } } },
});

export function PromoPopup({ offer }: { offer: Offer }): ReactElement | null {
  const { phase, close } = usePopup();

  // It never takes focus, so Escape has to work from anywhere, unless it is closing the menu.
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.key === "Escape" && !document.querySelector(":popover-open")) close();
  });
  useEffect(() => {
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, []);

  if (phase === "hidden" || phase === "removed") return null;
  return (
    <Root aria-label={offer.title} closing={phase === "closing"}>
      <a href={clinic.offerUrl} data-book="" {...NEW_TAB}>
        <strong>{offer.title}</strong>
        {offer.items.map(({ name, price }) => (
          <span key={name}>
            {name} <b>{price === 0 ? "Free" : formatDollars(price)}</b>
          </span>
        ))}
        <b>{offer.saving ? `Save ${formatDollars(offer.saving)}` : "See the offer"}</b>
      </a>
      <Button type="button" look="quiet" size="icon" aria-label="Close offer" onClick={close}>
        <X />
      </Button>
    </Root>
  );
}
