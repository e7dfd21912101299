import { Clock } from "lucide-react";
import type { ReactElement } from "react";
import { Text } from "#app/ui/text.ts";
import type { Replies } from "../report/enquiries.server.ts";
import { describeWait } from "../report/reply-times.ts";
import { ShareBars } from "./bar-lists.tsx";
import { Card } from "./card.tsx";
import { countOf } from "./figures.ts";
import { NothingYet } from "./nothing-yet.tsx";
import { StatList } from "./stat-list.tsx";

const TITLE = "Time to first reply";

export function RepliesCard(replies: Replies): ReactElement {
  const { enquiries, hasMore, median, urgentMedian, bands } = replies;
  if (enquiries === 0) {
    return (
      <Card title={TITLE}>
        <NothingYet Icon={Clock} title="No leads in this period">
          Mark a lead as contacted or booked, and how long it waited is shown here.
        </NothingYet>
      </Card>
    );
  }

  const stats = [
    { label: "All leads", wait: median },
    { label: "Urgent leads", wait: urgentMedian },
  ].flatMap(({ label, wait }) =>
    wait === undefined ? [] : { label, value: describeWait(wait), note: "Median wait" },
  );

  return (
    <Card
      title={TITLE}
      note="From a lead’s arrival until it is marked contacted or booked, nights and weekends included."
    >
      {stats.length > 0 && <StatList stats={stats} />}
      <ShareBars shares={bands} />
      <Text size="fine">
        From {hasMore && "the newest "}
        {countOf(enquiries, "lead")}. Spam, held and deleted leads are left out, and the medians are
        of those with a reply.
      </Text>
    </Card>
  );
}
