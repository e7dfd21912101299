import type { ReactElement, Ref } from "react";
import { ContactPanel } from "#app/site/contact-panel.tsx";
import { askUrl } from "#app/site/contact-urls.ts";
import { Button } from "#app/ui/button.ts";
import { Stack } from "#app/ui/layout.ts";
import { Notice } from "#app/ui/notice.tsx";
import { plural } from "#app/ui/plural.ts";
import { styled } from "#app/ui/styled.ts";
import { ScreenReaderOnly, Text } from "#app/ui/text.ts";
import type { Outcome } from "../faq-page.server.ts";
import { WHEN_TO_CALL_911 } from "../query.ts";
import type { SearchResponse, Warning } from "../response.ts";
import { AnswerList } from "./answer-list.tsx";
import { Suggestions } from "./suggestions.tsx";
import { CareCard, EmergencyNotice } from "./warning-notice.tsx";

const LONGEST_ECHO = 80;

const Root = styled("div", {
  base: { display: "grid", gridTemplateColumns: "minmax(0, 1fr)", alignContent: "start", gap: 5 },
  variants: {
    // Keeps the rest of the page below the screen's edge, where it cannot be seen to move.
    filled: { true: { minHeight: "100svh" } },
  },
});

const Columns = styled("div", {
  base: {
    display: "grid",
    gridTemplateColumns: { base: "minmax(0, 1fr)", lg: "minmax(0, 48rem) minmax(18rem, 1fr)" },
    alignItems: "start",
    columnGap: 16,
    rowGap: 8,
  },
});

const WarningSlot = styled("div", { base: { maxWidth: "48rem" } });

const Status = styled("p", {
  base: { minHeight: "1lh", textStyle: "small", color: "soft", overflowWrap: "anywhere" },
});

function resultsOf({ response }: Outcome): SearchResponse | undefined {
  return response && "results" in response ? response : undefined;
}

function quote(text: string): string {
  const letters = Array.from(text);
  return `“${letters.slice(0, LONGEST_ECHO).join("")}${letters.length > LONGEST_ECHO ? "…" : ""}”`;
}

function summarize(outcome: Outcome): string {
  const found = resultsOf(outcome);
  if (!found || found.emergencyMessage) return "";
  const count = found.results.length;
  if (count === 0) return `No answers for ${quote(outcome.query)}`;
  return found.correctedQuery
    ? `Showing results for ${quote(found.correctedQuery)}: ${plural(count, "answer")}`
    : `${plural(count, "answer")} for ${quote(outcome.query)}`;
}

interface SearchResultsProps {
  outcome: Outcome | undefined;
  warningRef: Ref<HTMLDivElement>;
}

export function SearchResults({ outcome, warningRef }: SearchResultsProps): ReactElement {
  const warning: Warning = outcome?.response ?? {};
  return (
    <Root filled={outcome !== undefined}>
      {(warning.emergencyMessage ?? warning.careMessage) && (
        <WarningSlot ref={warningRef} lang={warning.language}>
          {warning.emergencyMessage ? <EmergencyNotice {...warning} /> : <CareCard {...warning} />}
        </WarningSlot>
      )}
      <Status role="status">
        {warning.careMessage && (
          <ScreenReaderOnly>Warning signs are listed above the answers. </ScreenReaderOnly>
        )}
        {outcome && summarize(outcome)}
      </Status>
      {outcome && (
        <Answers
          query={outcome.query}
          found={resultsOf(outcome)}
          isEmergency={warning.emergencyMessage !== undefined}
        />
      )}
    </Root>
  );
}

interface AnswersProps {
  query: string;
  found?: SearchResponse;
  isEmergency: boolean;
}

function Answers({ query, found, isEmergency }: AnswersProps): ReactElement {
  const { results = [], highlights, fallbackMessage } = found ?? {};
  const hasResults = results.length > 0;
  return (
    <Columns>
      <Stack>
        <ScreenReaderOnly as="h2">Search results</ScreenReaderOnly>
        {hasResults && fallbackMessage && (
          <Notice>
            <p>{fallbackMessage}</p>
          </Notice>
        )}
        {hasResults && (
          <AnswerList
            label="Search results"
            answers={results}
            highlights={highlights}
            showsCategory
          />
        )}
        <ContactPanel
          message={`Hi, I have a question: ${query}`}
          subject="A question from your FAQ page"
        >
          <h3>Ask us directly</h3>
          {!hasResults && fallbackMessage && <Text>{fallbackMessage}</Text>}
          <Text size="small">{WHEN_TO_CALL_911}</Text>
          {/* An emergency must not wait for a reply. A post keeps the words out of the next address. */}
          {!isEmergency && (
            <form method="post" action={askUrl()}>
              <input type="hidden" name="question" value={query} />
              <Button type="submit" size="small">
                Send this question to the clinic
              </Button>
            </form>
          )}
        </ContactPanel>
      </Stack>
      <Suggestions {...found} />
    </Columns>
  );
}
