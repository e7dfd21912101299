import { Heading, SimpleGrid, Stack } from "@chakra-ui/react";
import type { ReactElement } from "react";
import { Notice } from "../parts/notice.tsx";
import { fullTime } from "../parts/words.ts";
import {
  type Channel,
  ChannelCard,
  type Failure,
  type SentTest,
  TestNotice,
} from "./channel-card.tsx";
import { liveCommit } from "./commit.ts";
import { StatusCard } from "./status-card.tsx";

export interface SiteStatus {
  staff: string;
  /** Wrong settings, and whatever else fails the health check. */
  problems: string[];
  /** The checker's model, if it is set up. */
  model: string | undefined;
  /** Undefined when the database cannot be read. */
  recorded: { channels: Channel[]; modelError: Failure | undefined } | undefined;
}

/** What the commonest refusals mean to an owner. */
const MODEL_ADVICE = [
  { reason: /status 40[13]$/, advice: "The service refused the key in OPENAI_API_KEY." },
  { reason: /status 404$/, advice: "The service does not offer the model in OPENAI_MODEL." },
  { reason: /status 429$/, advice: "The account was out of credit, or over its rate limit." },
];

function ModelCard({ model, recorded }: SiteStatus): ReactElement {
  const error = recorded?.modelError;
  return (
    <StatusCard
      title="Checker’s AI"
      state={{ label: model ? "On" : "Off", tone: "neutral" }}
      facts={{
        Model: model ?? "None. The checker answers from its evidence tables.",
        "Last error": error
          ? `${fullTime(error.at)}: ${error.reason}`
          : recorded && model && "None",
        "Likely cause": MODEL_ADVICE.find(({ reason }) => reason.test(error?.reason ?? ""))?.advice,
      }}
    />
  );
}

function SiteCard({ staff }: SiteStatus): ReactElement {
  const commit = liveCommit();
  const facts = commit
    ? {
        "Live commit": commit.hash + (commit.hasEdits ? ", with uncommitted edits" : ""),
        "Last change": `${fullTime(commit.time)}: ${commit.subject}`,
      }
    : { "Live commit": "Unknown. The site was built outside a git repository." };
  return <StatusCard title="This site" facts={{ ...facts, "Signed in as": staff }} />;
}

export function StatusPage({
  test,
  ...status
}: SiteStatus & { test: SentTest | undefined }): ReactElement {
  const { problems, recorded } = status;
  return (
    <Stack gap="4">
      <Heading as="h1" size="4xl">
        Status
      </Heading>
      {test && <TestNotice {...test} />}
      {problems.map((problem) => (
        <Notice key={problem} status="error" title={problem} />
      ))}
      {recorded?.channels.every(({ isSetUp }) => !isSetUp) && (
        <Notice status="warning" title="Nobody is told of a new lead">
          Leads are kept here on the desk. Set up e-mail alerts or a form service to hear of them.
        </Notice>
      )}
      <SimpleGrid columns={{ base: 1, md: 2 }} gap="4">
        {recorded?.channels.map((channel) => (
          <ChannelCard key={channel.name} {...channel} />
        ))}
        <ModelCard {...status} />
        <SiteCard {...status} />
      </SimpleGrid>
    </Stack>
  );
}
