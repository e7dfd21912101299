import type { ReactElement } from "react";
import { visit } from "#app/catalog/clinic.ts";
import { styled } from "#app/ui/styled.ts";

const Status = styled("p", {
  base: {
    display: "flex",
    alignItems: "baseline",
    gap: 2,
    color: "fg",
    fontWeight: 600,
    _before: {
      content: '""',
      flexShrink: 0,
      boxSize: "0.6em",
      border: "1.5px solid",
      borderColor: "soft",
      borderRadius: "50%",
    },
    "&[data-open=true]::before": { borderColor: "transparent", bg: "#4f9d69" },
  },
});

/** A cached page cannot know the time, so enhance/open-now.ts writes the status. */
export function OpenNow(): ReactElement | undefined {
  return (
    visit.schedule && (
      <Status data-schedule={JSON.stringify(visit.schedule)} suppressHydrationWarning>
        Our usual hours
      </Status>
    )
  );
}
