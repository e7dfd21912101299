import { type Policies, policiesSchema } from "#app/catalog/schemas/policies.ts";
import type { Sources } from "./sources.ts";

export function readPolicies({ open, figures }: Sources): Policies {
  const read = open("policies.yaml", {}).parse(policiesSchema);
  const { confirm: _unpublished, ...policies } = read ?? policiesSchema.parse({});
  const { cancellation, deposits, payment, giftCards } = policies;
  figures.addOptional("policies", read, { cancellation, deposits, payment, giftCards });
  return policies;
}
