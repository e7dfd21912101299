import {
  type ComponentProps,
  type ReactElement,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from "react";
import { Form, useNavigation } from "react-router";
import { clinic } from "#app/catalog/clinic.ts";
import { paths } from "#app/catalog/paths.ts";
import { Button } from "#app/ui/button.ts";
import { Field, Input } from "#app/ui/field.tsx";
import { Panel, Stack } from "#app/ui/layout.ts";
import { Text } from "#app/ui/text.ts";
import { type ToastMessage, useToast } from "#app/ui/toast.tsx";
import { HONEYPOT } from "./lead.ts";
import { OutcomeNotice } from "./outcome-notice.tsx";
import type { Outcome } from "./outcome.ts";

const LEAD_FIELDS = ["name", "email", "phone", "deadline"] as const;

type FieldName = (typeof LEAD_FIELDS)[number];

const INPUTS: Record<FieldName, { label: string } & ComponentProps<"input">> = {
  name: { label: "Name", autoComplete: "name" },
  email: { label: "Email", type: "email", autoComplete: "email" },
  phone: { label: "Phone", type: "tel", autoComplete: "tel" },
  deadline: { label: "Deadline", placeholder: "June 14, or in three weeks", autoComplete: "off" },
};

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

interface LeadFormProps {
  outcome: Outcome | undefined;
  /** Fills the deadline whenever it changes to something. */
  suggestedDeadline?: string;
}

export function LeadForm({ outcome: latest, suggestedDeadline }: LeadFormProps): ReactElement {
  // The router forgets an outcome at any navigation, even a jump within the page.
  const [outcome, setOutcome] = useState(latest);
  if (latest && latest !== outcome) setOutcome(latest);

  const form = useRef<HTMLFormElement>(null);
  const notice = useRef<HTMLDivElement>(null);
  const { showToast, toaster } = useToast();
  const isSending = useNavigation().formMethod === "POST";
  const errors = outcome?.status === "invalid" ? outcome.errors : {};
  const typed = outcome?.status === "accepted" ? undefined : outcome?.lead;
  const firstInvalid = LEAD_FIELDS.find((name) => errors[name]);

  const announce = useEffectEvent((news: Outcome) => {
    showToast(toastFor(news));
    if (news.status === "accepted") form.current?.reset();
    (firstInvalid ? inputOf(form.current, firstInvalid) : notice.current)?.focus();
  });
  useEffect(() => outcome && announce(outcome), [outcome]);

  useEffect(() => {
    const deadline = inputOf(form.current, "deadline");
    if (deadline && suggestedDeadline) deadline.value = suggestedDeadline;
  }, [suggestedDeadline]);

  return (
    <Panel>
      {/* Without script the answer is a new page, and `autoFocus` is what scrolls it to here. */}
      {outcome && outcome.status !== "invalid" && (
        <div ref={notice} tabIndex={-1} autoFocus>
          <OutcomeNotice outcome={outcome} />
        </div>
      )}
      <Form ref={form} method="post" noValidate aria-label="Urgent consultation">
        <Stack>
          {LEAD_FIELDS.map((name) => {
            const { label, ...input } = INPUTS[name];
            return (
              <Field key={name} label={label} error={errors[name]}>
                {(control) => (
                  <Input
                    {...control}
                    {...input}
                    name={name}
                    defaultValue={typed?.[name] ?? ""}
                    autoFocus={name === firstInvalid}
                    required
                  />
                )}
              </Field>
            );
          })}
          <input name={HONEYPOT} autoComplete="off" tabIndex={-1} hidden />
          <Text size="fine">
            By sending this, you agree that {clinic.name} may text you at this number about your
            request. Message and data rates may apply. Please leave out medical details.{" "}
            <a href={paths.privacy}>How we use your details</a>
          </Text>
          <Button type="submit" disabled={isSending}>
            {isSending ? "Submitting..." : "Submit Urgent Request"}
          </Button>
        </Stack>
      </Form>
      {toaster}
    </Panel>
  );
}

function inputOf(
  form: HTMLFormElement | null,
  name: FieldName,
): HTMLInputElement | null | undefined {
  return form?.querySelector<HTMLInputElement>(`[name=${name}]`);
}
