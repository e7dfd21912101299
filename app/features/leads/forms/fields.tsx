import type { ComponentProps, ReactElement, ReactNode } from "react";
import { clinic } from "#app/catalog/clinic.ts";
import { paths } from "#app/catalog/paths.ts";
import { Field, Input } from "#app/ui/field.tsx";
import { Text } from "#app/ui/text.ts";
import { HONEYPOT, type Lead, type LeadErrors } from "../lead.ts";

const INPUTS = {
  name: { label: "Name", autoComplete: "name" },
  email: { label: "Email", type: "email", autoComplete: "email" },
  phone: { label: "Phone", type: "tel", autoComplete: "tel" },
  deadline: { label: "Deadline", placeholder: "June 14, or in three weeks" },
} satisfies Record<string, { label: string } & ComponentProps<"input">>;

/** In the order of the page. */
const FIELD_NAMES = ["name", "email", "phone", "deadline", "message"] as const;

export function firstInvalid(errors: LeadErrors): keyof LeadErrors | undefined {
  return FIELD_NAMES.find((name) => errors[name]);
}

interface LineFieldProps {
  name: keyof typeof INPUTS;
  typed: Partial<Lead> | undefined;
  errors: LeadErrors;
}

export function LineField({ name, typed, errors }: LineFieldProps): ReactElement {
  const { label, ...input } = INPUTS[name];
  return (
    <Field label={label} error={errors[name]}>
      {(control) => (
        <Input
          {...control}
          {...input}
          name={name}
          defaultValue={typed?.[name] ?? ""}
          autoFocus={name === firstInvalid(errors)}
          required
        />
      )}
    </Field>
  );
}

export function Honeypot(): ReactElement {
  return <input name={HONEYPOT} autoComplete="off" tabIndex={-1} hidden />;
}

export function Consent({ children }: { children?: ReactNode }): ReactElement {
  return (
    <Text size="fine">
      By sending this, you agree that {clinic.name} may text you at this number about your request.
      Message and data rates may apply. {children}{" "}
      <a href={paths.privacy}>How we use your details</a>
    </Text>
  );
}
