import type { ReactElement, ReactNode } from "react";
import { paths } from "#app/catalog/paths.ts";
import { GENERAL_QUESTION } from "#app/site/contact-urls.ts";
import { Button } from "#app/ui/button.ts";
import { Field, Select, Textarea } from "#app/ui/field.tsx";
import { Panel } from "#app/ui/layout.ts";
import { Notice } from "#app/ui/notice.tsx";
import { styled } from "#app/ui/styled.ts";
import { Text } from "#app/ui/text.ts";
import { MAX_MESSAGE_LENGTH, type Topic } from "../lead.ts";
import type { ContactOutcome, Refused } from "../outcome.ts";
import { ContactSent } from "./contact-sent.tsx";
import { Consent, firstInvalid, Honeypot, LineField } from "./fields.tsx";
import { RefusalNotice } from "./refusal-notice.tsx";

const Form = styled("form", {
  base: {
    display: "grid",
    gridTemplateColumns: "minmax(0, 1fr)",
    gap: 4,
    // The words follow the chosen treatment with no script.
    "& [data-for=waitlist]": { display: "none" },
    "&:has(option[data-waitlist]:checked)": {
      "& [data-for=waitlist]": { display: "inline" },
      "& [data-for=message]": { display: "none" },
    },
  },
});

const Pair = styled("div", {
  base: {
    display: "grid",
    gridTemplateColumns: "repeat(auto-fit, minmax(min(14rem, 100%), 1fr))",
    gap: 4,
  },
});

const MESSAGE_HINT = `Up to ${MAX_MESSAGE_LENGTH.toLocaleString("en-US")} characters. Please leave out medical details.`;

function textMessage({ status, lead }: Refused): string {
  if (!lead?.message || status === "tooLarge") return GENERAL_QUESTION;
  return `Hi, I'm ${lead.name}. ${lead.message}`;
}

export interface ContactFormProps {
  topics: Topic[];
  /** The slug of the treatment whose link brought the visitor. */
  service: string | null;
  outcome: ContactOutcome | undefined;
  /** About what the message says. It leads whatever the outcome is. */
  warning?: ReactNode;
}

/** Plain HTML. Each answer is a new page, which `autoFocus` scrolls to the outcome or the mistake. */
export function ContactForm({ topics, service, outcome, warning }: ContactFormProps): ReactElement {
  if (outcome?.status === "accepted")
    return <ContactSent outcome={outcome} topics={topics} warning={warning} />;

  const typed = outcome?.lead;
  const errors = outcome?.status === "invalid" ? outcome.errors : {};
  return (
    <Panel>
      {warning && (
        <div tabIndex={-1} autoFocus>
          {warning}
        </div>
      )}
      {outcome && outcome.status !== "invalid" && (
        <div tabIndex={-1} autoFocus>
          {outcome.status === "draft" ? (
            <Notice title="Your question has not been sent yet">
              <p>It is filled in below. Add your details, so that we can answer it.</p>
            </Notice>
          ) : (
            <RefusalNotice status={outcome.status} textMessage={textMessage(outcome)} />
          )}
        </div>
      )}
      {/* The action has no fragment, because a browser that scrolls to one ignores `autoFocus`. */}
      <Form method="post" action={paths.contact} noValidate aria-label="Message to the clinic">
        <Text size="small" strong>
          <b>This form is not for emergencies.</b> In an emergency, call <a href="tel:911">911</a>.
          If something worries you after a treatment, please call us.
        </Text>
        <LineField name="name" typed={typed} errors={errors} />
        <Pair>
          <LineField name="email" typed={typed} errors={errors} />
          <LineField name="phone" typed={typed} errors={errors} />
        </Pair>
        <Field label="Treatment (optional)">
          {(control) => (
            <Select
              {...control}
              name="service"
              defaultValue={(typed ? typed.service : service) ?? ""}
            >
              <option value="">No particular treatment</option>
              {topics.map(({ slug, name, comingSoon }) => (
                <option key={slug} value={slug} data-waitlist={comingSoon || undefined}>
                  {comingSoon ? `${name} (waitlist)` : name}
                </option>
              ))}
            </Select>
          )}
        </Field>
        <Field
          label={
            <>
              Message<span data-for="waitlist"> (optional)</span>
            </>
          }
          hint={MESSAGE_HINT}
          error={errors.message}
        >
          {(control) => (
            <Textarea
              {...control}
              name="message"
              rows={4}
              defaultValue={typed?.message}
              autoFocus={firstInvalid(errors) === "message"}
            />
          )}
        </Field>
        {typed?.kind === "question" && <input type="hidden" name="kind" value="question" />}
        <Honeypot />
        <Consent />
        <Button type="submit">
          <span data-for="message">Send Message</span>
          <span data-for="waitlist">Join the Waitlist</span>
        </Button>
      </Form>
    </Panel>
  );
}
