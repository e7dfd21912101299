import { Heading, Stack, Text, Timeline } from "@chakra-ui/react";
import type { ReactElement } from "react";
import { describeEvent } from "../lead.ts";
import { fullTime } from "../parts/words.ts";
import { printable } from "../printable.ts";
import { type LeadRecord, MOST_EVENTS } from "../store/read-leads.ts";

interface Entry {
  title: string;
  time: number;
  note?: string;
}

function entriesOf({ lead, events }: LeadRecord): Entry[] {
  const milestones = [
    { title: "Passed to the form service", time: lead.delivered_at },
    { title: "Alert e-mailed", time: lead.alerted_at },
    { title: "Received", time: lead.created_at },
  ];
  return [
    ...events.map((event) => ({
      title: `${printable(event.author)} ${describeEvent(event)}`,
      time: event.created_at,
      note: event.kind === "note" ? event.value : undefined,
    })),
    ...milestones.flatMap(({ title, time }) => (time === null ? [] : { title, time })),
  ].toSorted((a, b) => b.time - a.time);
}

export function History(record: LeadRecord): ReactElement {
  return (
    <Stack as="section" gap="4">
      <Heading as="h2" size="2xl">
        History
      </Heading>
      <Timeline.Root size="sm">
        {entriesOf(record).map(({ title, time, note }, i) => (
          <Timeline.Item key={i} gap="3">
            <Timeline.Connector>
              <Timeline.Separator />
              <Timeline.Indicator bg={note ? "forest" : "green.emphasized"} outlineColor="bg" />
            </Timeline.Connector>
            <Timeline.Content gap="1" pb="5" minW="0">
              <Timeline.Title textStyle="sm" mt="-0.5" overflowWrap="anywhere">
                {title}
              </Timeline.Title>
              <Timeline.Description textStyle="sm">{fullTime(time)}</Timeline.Description>
              {note && (
                <Text
                  dir="auto"
                  whiteSpace="pre-line"
                  bg="bg.subtle"
                  borderRadius="l2"
                  px="3"
                  py="2"
                >
                  {note}
                </Text>
              )}
            </Timeline.Content>
          </Timeline.Item>
        ))}
      </Timeline.Root>
      {record.events.length === MOST_EVENTS && (
        <Text color="fg.muted">
          These are the last {MOST_EVENTS} changes. The CSV has every note.
        </Text>
      )}
    </Stack>
  );
}
