import { type ReactElement, useEffect, useEffectEvent } from "react";
import { clinic } from "#app/catalog/clinic.ts";
import { paths } from "#app/catalog/paths.ts";
import type { Promo } from "#app/catalog/schemas/promo.ts";
import { chevron } from "#app/ui/arrow-link.ts";
import { styled } from "#app/ui/styled.ts";
import { OfferCard, STRIP_HEIGHT } from "./offer-card.tsx";
import { usePopup } from "./use-popup.ts";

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
        <OfferCard offer={offer} closing={phase === "closing"} onClose={close} />
      )}
    </>
  );
}
