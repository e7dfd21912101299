import type { ReactElement } from "react";
import type { ResultPair } from "#app/catalog/schemas/results.ts";
import { Picture } from "#app/ui/picture.tsx";
import { styled } from "#app/ui/styled.ts";
import { Tag, Text } from "#app/ui/text.ts";

const WHO = { patient: "Actual patient", model: "Model, not our patient" };

const Pairs = styled("ul", {
  base: {
    display: "grid",
    gridTemplateColumns: "repeat(auto-fill, minmax(min(26rem, 100%), 1fr))",
    columnGap: 10,
    rowGap: "block",
    "& figure": { display: "grid", gridTemplateColumns: "repeat(2, minmax(0, 1fr))", gap: 2 },
    "& figure > div > p": { mb: 2, textStyle: "label", color: "soft" },
    "& figcaption": { gridColumn: "1 / -1", display: "grid", gap: 2, mt: 2 },
    "& figcaption > span": {
      textStyle: "small",
      fontWeight: 600,
      letterSpacing: "0",
      textTransform: "none",
    },
  },
});

/**
 * California requires the procedure, the word "model" and the caution beside every pair (Business
 * and Professions Code 651), so nothing turns them off.
 */
export function ResultPairs({ pairs }: { pairs: ResultPair[] }): ReactElement {
  return (
    <Pairs>
      {pairs.map(({ procedure, shows, before, after, timing }) => (
        <li key={before.src + after.src}>
          <figure>
            <div>
              <p>Before</p>
              <Picture image={before} shape="whole" />
            </div>
            <div>
              <p>After</p>
              <Picture image={after} shape="whole" />
            </div>
            <figcaption>
              <Tag look={shows === "model" ? "clay" : "forest"}>{WHO[shows]}</Tag>
              <h3>{procedure}</h3>
              {timing && <Text size="small">Second photograph: {timing}</Text>}
              <Text strong>Results vary. The same results may not occur for all patients.</Text>
            </figcaption>
          </figure>
        </li>
      ))}
    </Pairs>
  );
}
