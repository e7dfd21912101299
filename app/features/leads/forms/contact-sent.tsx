import type { ReactElement, ReactNode } from "react";
import { paths } from "#app/catalog/paths.ts";
import { ArrowLink } from "#app/ui/arrow-link.ts";
import { Panel } from "#app/ui/layout.ts";
import { styled } from "#app/ui/styled.ts";
import type { Topic } from "../lead.ts";
import type { Accepted } from "../outcome.ts";
import { ClinicPhone, Confirmation, PhoneNumber } from "./confirmation.tsx";

const Quote = styled("blockquote", {
  base: {
    ps: 4,
    borderLeft: "2px solid",
    borderColor: "line",
    color: "soft",
    textStyle: "small",
    whiteSpace: "pre-line",
  },
});

/** Without a query, the link would only scroll this page. */
const EMPTY_FORM = `${paths.contact}?service=#ask`;

interface ContactSentProps {
  outcome: Accepted;
  topics: Topic[];
  warning: ReactNode;
}

export function ContactSent({ outcome, topics, warning }: ContactSentProps): ReactElement {
  const { kind, phone, email, message, service } = outcome.lead;
  const reachYou = (
    <>
      at <PhoneNumber phone={phone} /> or <b>{email}</b>
    </>
  );
  return (
    <Panel data-sent>
      {warning && (
        <div tabIndex={-1} autoFocus>
          {warning}
        </div>
      )}
      <div tabIndex={-1} autoFocus>
        {kind === "waitlist" ? (
          <Confirmation outcome={outcome} title="Thank you. We have your waitlist request.">
            When there is news of {topics.find(({ slug }) => slug === service)?.name}, we can reach
            you {reachYou}. Joining does not commit you to treatment.
          </Confirmation>
        ) : (
          <Confirmation outcome={outcome} title="Thank you. We have your request.">
            We will answer you {reachYou}. If it cannot wait, call <ClinicPhone />. In an emergency,
            call 911.
          </Confirmation>
        )}
      </div>
      {message && <Quote>{message}</Quote>}
      <ArrowLink href={EMPTY_FORM}>Send another message</ArrowLink>
    </Panel>
  );
}
