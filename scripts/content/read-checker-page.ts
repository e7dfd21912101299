import { checkerPageSchema } from "#app/catalog/schemas/checker-page.ts";
import { signOffSchema } from "#app/catalog/schemas/sign-off.ts";
import { type GeneratedModule, typedModule } from "./generated-module.ts";
import type { Sources } from "./sources.ts";

export function readCheckerPage({ open }: Sources): () => GeneratedModule[] {
  const settings = open("checker.yaml").parse(checkerPageSchema);
  const signOff = open("sign-off.yaml").parse(signOffSchema);
  return () => [
    typedModule("checker-settings", "schemas/checker-page.ts", "CheckerSettings", {
      ...settings,
      isReviewed: Boolean(signOff?.reviewed.evidence),
    }),
  ];
}
