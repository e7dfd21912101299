import { Compass } from "lucide-react";
import type { ReactElement } from "react";
import { Stack } from "#app/ui/layout.ts";
import type { FinderChoices } from "../report/finder-choices.server.ts";
import { ShareBars } from "./bar-lists.tsx";
import { Card, Columns } from "./card.tsx";
import { countOf } from "./figures.ts";
import { NothingYet } from "./nothing-yet.tsx";

const TITLE = "Treatment Finder";

export function FinderCard({ finished, concerns, priorities }: FinderChoices): ReactElement {
  if (finished === 0) {
    return (
      <Card title={TITLE} wide>
        <NothingYet Icon={Compass} title="Nobody finished the finder in this period">
          When someone answers both questions, their concern and priority are counted here.
        </NothingYet>
      </Card>
    );
  }
  return (
    <Card title={TITLE} note={`Finished ${countOf(finished, "time")}, with these answers.`} wide>
      <Columns>
        <Stack>
          <h3>Concern</h3>
          <ShareBars shares={concerns} />
        </Stack>
        <Stack>
          <h3>Priority</h3>
          <ShareBars shares={priorities} />
        </Stack>
      </Columns>
    </Card>
  );
}
