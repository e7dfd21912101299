import { X } from "lucide-react";
import { type ReactElement, useEffect, useEffectEvent } from "react";
import { clinic } from "#app/catalog/clinic.ts";
import { paths } from "#app/catalog/paths.ts";
import { formatDollars } from "#app/catalog/product.ts";
import type { Promo } from "#app/catalog/schemas/promo.ts";
import { formatAmount } from "#app/catalog/treatment-price.ts";
import { NEW_TAB } from "#app/site/contact-links.tsx";
import { chevron } from "#app/ui/arrow-link.ts";
import { Button } from "#app/ui/button.ts";
import { styled } from "#app/ui/styled.ts";
import { FADE_MS, usePopup } from "./use-popup.ts";

const STRIP_HEIGHT = "4.6rem";

/** On a phone the offer gets a place of its own above the hero. This fills it before and after. */
const Strip = styled("a", {
  base: {
    display: { base: "grid", md: "none" },
    alignContent: "center",
    minHeight: STRIP_HEIGHT,
    px: "margin",
    bg: "linen",
    textStyle: "small",
    textDecoration: "none",
    "& > b": { color: "action", _after: { ...chevron, ms: "0.4em" } },
  },
  variants: { covered: { true: { visibility: "hidden", transition: "visibility 0s 0.4s" } } },
});

const Root = styled("aside", {
  base: {
    // Part of the page and not of the window: it scrolls away, under the header and never over it.
    position: "absolute",
    zIndex: "popup",
    top: "calc({sizes.header} + 0.6rem)",
    right: 5,
    width: "18.5rem",
    border: "rule",
    borderColor: "line",
    borderRadius: "field",
    bg: "white",
    boxShadow: "float",
    animation: "arrive 0.4s ease-out",
    transition: `opacity ${FADE_MS}ms`,
    "& > a": {
      display: "grid",
      gap: 1,
      px: 4,
      py: 3,
      borderRadius: "field",
      textStyle: "small",
      textDecoration: "none",
      _hover: { "& > b": { textDecoration: "underline" } },
    },
    "& > a > strong": { mb: 1, textStyle: "label", color: "accent" },
    "& > a > span > span": { display: "block" },
    "& small": { textStyle: "fine", color: "soft" },
    "& > a > b": { color: "action", _after: { ...chevron, ms: "0.4em" } },
    "& > button": { position: "absolute", top: "0", right: "0" },
    mdDown: {
      top: "{sizes.header}",
      right: "0",
      width: "100%",
      border: "0",
      borderRadius: "0",
      bg: "blush",
      boxShadow: "none",
      "& > a": {
        display: "flex",
        flexWrap: "wrap",
        alignItems: "baseline",
        alignContent: "center",
        gap: "0 0.6rem",
        minHeight: STRIP_HEIGHT,
        py: 1,
        ps: "margin",
        pe: 12,
        textStyle: "fine",
      },
      "& > a > strong": { mb: "0" },
      "& > a > span": { order: 1, width: "100%" },
      "& > button": { top: "0.9rem", right: 1 },
    },
  },
  variants: { closing: { true: { opacity: 0, pointerEvents: "none" } } },
});

export function PromoPopup({ offer }: { offer: Promo }): ReactElement {
  const { phase, close } = usePopup(offer.endsAt);

  // It never takes focus, so Escape has to work from anywhere, unless it is closing the menu.
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.key === "Escape" && !document.querySelector(":popover-open")) close();
  });
  useEffect(() => {
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, []);

  return (
    <>
      <Strip href={paths.contact} covered={phase === "visible"}>
        <span>
          {clinic.address.street}, {clinic.address.town}
        </span>
        <b>Hours and directions</b>
      </Strip>
      {(phase === "visible" || phase === "closing") && (
        <Root aria-label={offer.title} closing={phase === "closing"}>
          <OfferLink {...offer} />
          <Button type="button" look="quiet" size="icon" aria-label="Close offer" onClick={close}>
            <X />
          </Button>
        </Root>
      )}
    </>
  );
}

function OfferLink({ title, items, saving, terms, lastDay }: Promo): ReactElement {
  const conditions = [terms, lastDay && `Through ${lastDay}.`].filter(Boolean).join(" ");
  return (
    <a href={clinic.offerUrl} data-book="" {...NEW_TAB}>
      <strong>{title}</strong>
      <span>
        {items.map(({ name, price }, i) => (
          <span key={name}>
            {i > 0 && "plus "}
            {name} {price > 0 && "for "}
            <b>{formatAmount(price)}</b>
            {i < items.length - 1 ? ", " : ". "}
          </span>
        ))}
        {conditions && <small>{conditions}</small>}
      </span>
      <b>{saving ? `Save ${formatDollars(saving)} on regular prices` : "See the offer"}</b>
    </a>
  );
}
