import type { ReactElement } from "react";
import { absoluteUrl } from "#app/site/meta.ts";
import { styled } from "#app/ui/styled.ts";
import { sourceLabel } from "../sources.ts";
import { Card } from "./card.tsx";

/** Places that hide where a visitor came from, or cannot be told from a search. */
const WORTH_TAGGING = ["instagram", "google-business", "facebook", "email", "print"];

const Links = styled("dl", {
  base: {
    display: "grid",
    gap: 3,
    "& dt": { textStyle: "small", mb: 1 },
    "& dd": {
      px: 3,
      py: 2,
      borderRadius: "0.5rem",
      bg: "linen",
      textStyle: "fine",
      overflowWrap: "anywhere",
      WebkitUserSelect: "all",
      userSelect: "all",
    },
  },
});

export function TaggedLinksCard(): ReactElement {
  return (
    <Card
      title="Links to share"
      note="Copy the link for each place, so that its visitors are not counted as direct or unknown."
    >
      <Links>
        {WORTH_TAGGING.map((source) => (
          <div key={source}>
            <dt>{sourceLabel(source)}</dt>
            <dd>{absoluteUrl(`/?utm_source=${source}`)}</dd>
          </div>
        ))}
      </Links>
    </Card>
  );
}
