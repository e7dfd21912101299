import type { ReactElement, ReactNode } from "react";
import { Form } from "react-router";
import { clinic } from "#app/catalog/clinic.ts";
import { telUrl } from "#app/site/contact-urls.ts";
import { Button } from "#app/ui/button.ts";
import { Field, Input } from "#app/ui/field.tsx";
import { Notice } from "#app/ui/notice.tsx";
import { styled } from "#app/ui/styled.ts";
import { looksLikeWholeNumber } from "../lead.ts";
import { type Accepted, CAVEATS } from "../outcome.ts";

const Correction = styled("details", {
  base: {
    "& > summary": { py: "0.6rem", fontWeight: 600, cursor: "pointer" },
    "& > form": { display: "grid", gridTemplateColumns: "minmax(0, 1fr)", gap: 3, mt: 1 },
    // An iPhone zooms in on a field with smaller text.
    "& input": { fontSize: "1.0625rem" },
  },
});

const Unbroken = styled("b", { base: { whiteSpace: "nowrap" } });

export function PhoneNumber({ phone }: { phone: string }): ReactElement {
  return <Unbroken dir="ltr">{phone}</Unbroken>;
}

export function ClinicPhone(): ReactElement {
  return (
    <a href={telUrl}>
      <PhoneNumber phone={clinic.phone} />
    </a>
  );
}

interface ConfirmationProps {
  outcome: Accepted;
  title: string;
  /** What happens next. It shows the visitor's number back to them. */
  children: ReactNode;
}

/** A mistyped number would leave its owner waiting, so it can be mended without typing the rest again. */
export function Confirmation({ outcome, title, children }: ConfirmationProps): ReactElement {
  const { phone, ...rest } = outcome.lead;
  const isDoubtful = !looksLikeWholeNumber(phone);
  return (
    <Notice tone={isDoubtful || outcome.caveat ? "caution" : "success"} title={title}>
      <p>{children}</p>
      {outcome.caveat && <p>{CAVEATS[outcome.caveat]}</p>}
      <Correction key={phone} open={isDoubtful}>
        <summary>{isDoubtful ? "Please check your number" : "Wrong number?"}</summary>
        <Form method="post" noValidate aria-label="Correct your number">
          {Object.entries(rest).map(
            ([name, value]) =>
              value && <input key={name} type="hidden" name={name} value={value} />,
          )}
          <Field
            label="Your number"
            hint={isDoubtful && "A US number has 10 digits. For any other, start with +."}
          >
            {(control) => (
              <Input {...control} name="phone" type="tel" defaultValue={phone} required />
            )}
          </Field>
          <Button type="submit" look="outline" size="small">
            Use This Number
          </Button>
        </Form>
      </Correction>
    </Notice>
  );
}
