import { Button } from "@chakra-ui/react";
import { Send } from "lucide-react";
import type { ReactElement } from "react";
import { deskPaths } from "#app/catalog/paths.ts";
import { Notice } from "../parts/notice.tsx";
import { fullTime } from "../parts/words.ts";
import { type State, StatusCard } from "./status-card.tsx";

export interface Failure {
  at: number;
  reason: string;
}

export interface Channel {
  name: "email" | "form";
  isSetUp: boolean;
  problems: string[];
  lastSuccessAt: number | undefined;
  lastError: Failure | undefined;
  waiting: number;
  hasMoreWaiting: boolean;
}

export type SentTest = { channel: Channel["name"] } & (
  { isSent: true } | { isSent: false; reason: string }
);

const WORDS = {
  email: {
    title: "E-mail alerts",
    settings: "LEAD_ALERT_TO and LEAD_ALERT_FROM",
    proof: "See that it reaches your inbox, and not the spam folder.",
  },
  form: {
    title: "Form service",
    settings: "LEAD_FORM_URL",
    proof: "See that it is among the form’s responses, with every answer filled in.",
  },
};

function stateOf({ isSetUp, problems, lastSuccessAt, lastError }: Channel): State {
  if (problems.length > 0) return { label: "Set up wrongly", tone: "bad" };
  if (!isSetUp) return { label: "Not set up", tone: "neutral" };
  if (lastError && lastError.at > (lastSuccessAt ?? 0)) return { label: "Failing", tone: "bad" };
  return lastSuccessAt
    ? { label: "Working", tone: "good" }
    : { label: "Not tried", tone: "neutral" };
}

export function TestNotice(test: SentTest): ReactElement {
  const { title, proof } = WORDS[test.channel];
  return test.isSent ? (
    <Notice status="success" title={`${title}: the test was sent`}>
      {proof}
    </Notice>
  ) : (
    <Notice status="error" title={`${title}: the test failed`}>
      {test.reason}.
    </Notice>
  );
}

export function ChannelCard(channel: Channel): ReactElement {
  const { name, isSetUp, lastSuccessAt, lastError, waiting, hasMoreWaiting } = channel;
  const facts = {
    Needs: !isSetUp && WORDS[name].settings,
    "Last sent": isSetUp && (lastSuccessAt ? fullTime(lastSuccessAt) : "Never"),
    "Leads waiting": isSetUp && `${waiting}${hasMoreWaiting ? "+" : ""}`,
    "Last error": lastError && `${fullTime(lastError.at)}: ${lastError.reason}`,
  };
  return (
    <StatusCard title={WORDS[name].title} state={stateOf(channel)} facts={facts}>
      {isSetUp && (
        <form method="post" action={deskPaths.status}>
          <Button
            type="submit"
            name="channel"
            value={name}
            variant="outline"
            w={{ base: "full", md: "auto" }}
          >
            <Send aria-hidden />
            Send a test
          </Button>
        </form>
      )}
    </StatusCard>
  );
}
