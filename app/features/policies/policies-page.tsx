import type { ReactElement } from "react";
import { clinic } from "#app/catalog/clinic.ts";
import { paths } from "#app/catalog/paths.ts";
import type { Policies } from "#app/catalog/schemas/policies.ts";
import { ContactPanel } from "#app/site/contact-panel.tsx";
import { askAbout } from "#app/site/contact-urls.ts";
import { Page } from "#app/site/page.tsx";
import { SampleTag } from "#app/site/sample-tag.tsx";
import { Band } from "#app/ui/layout.ts";
import { PageHeading } from "#app/ui/page-heading.tsx";
import { styled } from "#app/ui/styled.ts";
import { Subheading, Text } from "#app/ui/text.ts";

const TOPICS = [
  { key: "cancellation", title: "Cancellation", ask: "how much notice we need" },
  { key: "deposits", title: "Deposits", ask: "whether your visit needs a deposit" },
  { key: "payment", title: "Payment", ask: "which ways to pay we take" },
  { key: "giftCards", title: "Gift cards", ask: "whether gift cards are available" },
] as const;

const Policy = styled("section", {
  base: {
    display: "grid",
    gridTemplateColumns: { base: "minmax(0, 1fr)", md: "minmax(0, 5fr) minmax(0, 7fr)" },
    alignItems: "baseline",
    columnGap: "column",
    rowGap: 3,
    py: { base: 6, md: 10 },
    borderTop: "rule",
    borderColor: "line",
  },
});

export function PoliciesPage({ policies }: { policies: Policies }): ReactElement {
  const sections = [
    ...TOPICS.map(({ key, title, ask }) => ({
      title,
      description: policies[key] ?? `Ask us ${ask}. Call or text ${clinic.phone} before you book.`,
      isGiven: policies[key] !== undefined,
    })),
    ...policies.others.map((policy) => ({ ...policy, isGiven: true })),
  ];
  return (
    <Page>
      <PageHeading
        eyebrow="Before you book"
        title="Policies"
        intro="What happens if your plans change, and how to pay."
      />
      <Band as="div" joined>
        <div>
          {sections.map(({ title, description, isGiven }) => (
            <Policy key={title}>
              <h2>{title}</h2>
              <Text size="lead" strong={isGiven}>
                {description} {isGiven && policies.sample && <SampleTag />}
              </Text>
            </Policy>
          ))}
        </div>
        <ContactPanel message={askAbout("your policies")} subject="A question about your policies">
          <Subheading>Need to change a visit?</Subheading>
          <Text size="small">
            Tell us as soon as you know. See also our <a href={paths.pricing}>prices</a> and{" "}
            <a href={paths.privacy}>privacy page</a>.
          </Text>
        </ContactPanel>
      </Band>
    </Page>
  );
}
