import { Alert, Heading } from "@chakra-ui/react";
import type { ReactElement } from "react";
import { Stack } from "#app/ui/layout.ts";
import { styled } from "#app/ui/styled.ts";
import { Text } from "#app/ui/text.ts";
import type { Report } from "../report/report.server.ts";
import { countOf, formatCount } from "./figures.ts";
import { FinderCard } from "./finder-card.tsx";
import { PeriodChoice } from "./period-choice.tsx";
import { QuestionsCard } from "./questions-card.tsx";
import { RepliesCard } from "./replies-card.tsx";
import { type Stat, StatList } from "./stat-list.tsx";
import { TaggedLinksCard } from "./tagged-links-card.tsx";
import { Traffic } from "./traffic.tsx";

const HEADLINES = [
  { key: "books", label: "Book taps" },
  { key: "calls", label: "Call taps" },
  { key: "texts", label: "Text taps" },
  { key: "views", label: "Page views" },
] as const;

const Top = styled("div", {
  base: { display: "grid", gridTemplateColumns: { md: "1fr auto" }, alignItems: "center", gap: 4 },
});

const Cards = styled("div", {
  base: {
    display: "grid",
    gridTemplateColumns: { base: "minmax(0, 1fr)", md: "repeat(2, minmax(0, 1fr))" },
    gap: 4,
  },
});

function headlines({ totals, previous }: Report["trend"]): Stat[] {
  return HEADLINES.map(({ key, label }) => ({
    label,
    value: formatCount(totals[key]),
    note: previous && `Period before: ${formatCount(previous[key])}`,
  }));
}

export function InsightsPage({ report }: { report: Report }): ReactElement {
  const { period, trend, daysAtLimit, finder, replies, questions } = report;
  return (
    <Stack>
      <Top>
        <div>
          <Heading as="h1" size="3xl">
            Insights
          </Heading>
          <Text size="small">From {period.from} until now</Text>
        </div>
        <PeriodChoice chosen={period.id} />
      </Top>
      {daysAtLimit > 0 && (
        <Alert.Root status="warning">
          <Alert.Indicator />
          <Alert.Title>
            Counting reached its daily limit on {countOf(daysAtLimit, "day")} of this period. Either
            there were more visits than are shown, or some of these were automated.
          </Alert.Title>
        </Alert.Root>
      )}
      <StatList stats={headlines(trend)} />
      <Text size="fine">
        A tap opens the booking site, the phone or a text. It is not a booking: this site cannot see
        what happens next. Staff, and visitors who opt out of counting, are left out.
      </Text>
      <Cards>
        <Traffic report={report} />
        <RepliesCard {...replies} />
        <FinderCard {...finder} />
        <QuestionsCard {...questions} />
        <TaggedLinksCard />
      </Cards>
    </Stack>
  );
}
