import type { ReactElement } from "react";
import type { Service } from "#app/catalog/schemas/service.ts";
import { styled } from "#app/ui/styled.ts";
import { hasOverview } from "./overview.tsx";

const Contents = styled("nav", {
  base: { "& a": { py: "0.65rem", textStyle: "small" } },
  variants: {
    place: {
      bar: {
        display: { base: "none", lg: "flex" },
        "& a": { px: 4, color: "soft", textDecoration: "none", _hover: { color: "accent" } },
      },
      hero: { display: { base: "flex", lg: "none" }, flexWrap: "wrap", columnGap: 5 },
    },
  },
});

interface JumpLinksProps {
  /** The top bar has room for them only on a wide screen. On a narrow one they are in the hero. */
  place: "bar" | "hero";
  service: Service;
  hasQuestions: boolean;
}

export function JumpLinks({ place, service, hasQuestions }: JumpLinksProps): ReactElement {
  return (
    <Contents place={place} aria-label="On this page">
      {!service.comingSoon && <a href="#prices">Prices</a>}
      {place === "bar" && hasOverview(service) && <a href="#overview">Overview</a>}
      {service.visitSteps.length > 0 && <a href="#visit">Your visit</a>}
      {service.after.length > 0 && <a href="#care">Care</a>}
      <a href="#safety">Who should wait</a>
      {hasQuestions && <a href="#questions">Questions</a>}
    </Contents>
  );
}
