import { MessageCircleQuestionMark } from "lucide-react";
import type { ReactElement } from "react";
import { deskLeadPath, deskPaths } from "#app/catalog/paths.ts";
import { styled } from "#app/ui/styled.ts";
import { Tag, Text } from "#app/ui/text.ts";
import type { Questions } from "../report/enquiries.server.ts";
import { Card } from "./card.tsx";
import { NothingYet } from "./nothing-yet.tsx";

const List = styled("ul", {
  base: {
    "& li": { borderTop: "rule", borderColor: "line" },
    "& a": { display: "grid", gap: 1, py: 3, textStyle: "small", textDecoration: "none" },
    "& a:hover q": { textDecoration: "underline" },
    "& q": { lineClamp: 3, overflowWrap: "anywhere" },
    "& small": { display: "flex", alignItems: "center", gap: 2, textStyle: "fine", color: "soft" },
  },
});

const TITLE = "Questions from visitors";

export function QuestionsCard({ newest, hasMore }: Questions): ReactElement {
  if (newest.length === 0) {
    return (
      <Card title={TITLE}>
        <NothingYet Icon={MessageCircleQuestionMark} title="No questions in this period">
          A search appears here only when its visitor chooses to send it to the clinic.
        </NothingYet>
      </Card>
    );
  }
  return (
    <Card title={TITLE} note="Sent from the search. One that keeps coming may deserve an FAQ.">
      <List>
        {newest.map(({ id, message, date, isNew }) => (
          <li key={id}>
            <a href={deskLeadPath(id)}>
              <q dir="auto">{message}</q>{" "}
              <small>
                {date} {isNew && <Tag look="sand">New</Tag>}
              </small>
            </a>
          </li>
        ))}
      </List>
      {hasMore && (
        <Text size="fine">
          These are the newest {newest.length}. The rest are among{" "}
          <a href={deskPaths.leads}>the leads</a>.
        </Text>
      )}
    </Card>
  );
}
