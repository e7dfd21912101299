import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from "react";
import { Form, useNavigation } from "react-router";
import { Button } from "#app/ui/button.ts";
import { Panel, Stack } from "#app/ui/layout.ts";
import { type ToastMessage, useToast } from "#app/ui/toast.tsx";
import type { Lead } from "../lead.ts";
import type { Outcome } from "../outcome.ts";
import { ClinicPhone, Confirmation, PhoneNumber } from "./confirmation.tsx";
import { Consent, firstInvalid, Honeypot, LineField } from "./fields.tsx";
import { RefusalNotice } from "./refusal-notice.tsx";

const FIELDS = ["name", "email", "phone", "deadline"] as const;

function toastFor({ status }: Outcome): ToastMessage {
  if (status === "accepted") {
    const description = "We'll contact you shortly to schedule your urgent consultation.";
    return { tone: "success", title: "Information Submitted!", description };
  }
  if (status === "invalid") {
    const description = "Enter valid name, email, phone, and deadline.";
    return { tone: "destructive", title: "Please check the form", description };
  }
  return {
    tone: "destructive",
    title: "Error",
    description: "Something went wrong. Please try again.",
  };
}

function textMessage(lead: Lead | undefined): string {
  const request = "Hi, I'd like an urgent consultation.";
  return lead ? `${request} I'm ${lead.name}, and I need treatment by: ${lead.deadline}` : request;
}

interface UrgentFormProps {
  outcome: Outcome | undefined;
  /** The deadline follows this, until the visitor types their own. */
  suggestedDeadline?: string;
}

export function UrgentForm({
  outcome: latest,
  suggestedDeadline = "",
}: UrgentFormProps): ReactElement {
  // The router forgets an outcome at any navigation, even a jump within the page.
  const [outcome, setOutcome] = useState(latest);
  if (latest && latest !== outcome) setOutcome(latest);

  const form = useRef<HTMLFormElement>(null);
  const notice = useRef<HTMLDivElement>(null);
  const { showToast, toaster } = useToast();
  const isSending = useNavigation().formMethod === "POST";
  const errors = outcome?.status === "invalid" ? outcome.errors : {};
  const typed = outcome?.status === "accepted" ? undefined : outcome?.lead;

  const announce = useEffectEvent((news: Outcome) => {
    showToast(toastFor(news));
    if (news.status === "accepted") form.current?.reset();
    const invalid = firstInvalid(errors);
    (invalid ? inputOf(form.current, invalid) : notice.current)?.focus();
  });
  useEffect(() => outcome && announce(outcome), [outcome]);

  const lastSuggestion = useRef("");
  useEffect(() => {
    const deadline = inputOf(form.current, "deadline");
    if (suggestedDeadline === lastSuggestion.current || !deadline) return;
    if (["", lastSuggestion.current].includes(deadline.value.trim())) {
      deadline.value = suggestedDeadline;
    }
    lastSuggestion.current = suggestedDeadline;
  }, [suggestedDeadline]);

  return (
    <Panel>
      {/* Without script the answer is a new page, and `autoFocus` is what scrolls it to here. */}
      {outcome && outcome.status !== "invalid" && (
        <div ref={notice} tabIndex={-1} autoFocus>
          {outcome.status === "accepted" ? (
            <Confirmation outcome={outcome} title="Thank you. We have your request.">
              We will text you at <PhoneNumber phone={outcome.lead.phone} /> to find a time. This is
              not a booking yet, so if your date is very close, call <ClinicPhone /> too.
            </Confirmation>
          ) : (
            <RefusalNotice status={outcome.status} textMessage={textMessage(outcome.lead)} />
          )}
        </div>
      )}
      <Form ref={form} method="post" noValidate aria-label="Urgent consultation">
        <Stack>
          {FIELDS.map((name) => (
            <LineField key={name} name={name} typed={typed} errors={errors} />
          ))}
          <Honeypot />
          <Consent>Please leave out medical details.</Consent>
          <Button type="submit" disabled={isSending}>
            {isSending ? "Submitting..." : "Submit Urgent Request"}
          </Button>
        </Stack>
      </Form>
      {toaster}
    </Panel>
  );
}

function inputOf(form: HTMLFormElement | null, name: string): HTMLInputElement | null | undefined {
  return form?.querySelector<HTMLInputElement>(`[name=${name}]`);
}
