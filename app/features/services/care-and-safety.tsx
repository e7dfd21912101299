import type { ReactElement } from "react";
import { clinic } from "#app/catalog/clinic.ts";
import { aftercarePath } from "#app/catalog/paths.ts";
import type { Service } from "#app/catalog/schemas/service.ts";
import { telUrl } from "#app/site/contact-urls.ts";
import { ReviewedBy } from "#app/site/reviewed-by.tsx";
import { WarningNotices } from "#app/site/warning-notices.tsx";
import { ArrowLink } from "#app/ui/arrow-link.ts";
import { Band, Split, Stack } from "#app/ui/layout.ts";
import { BulletList, PointList } from "#app/ui/lists.tsx";
import { SectionHeading } from "#app/ui/section-heading.tsx";
import { Text } from "#app/ui/text.ts";

interface Props {
  service: Service;
}

export function Visit({ service }: Props): ReactElement | null {
  if (service.visitSteps.length === 0) return null;
  return (
    <Band ground="deep" className="dark" id="visit">
      <SectionHeading eyebrow="What to expect" title="Your visit, step by step" />
      <PointList points={service.visitSteps} numbered />
    </Band>
  );
}

export function Care({ service }: Props): ReactElement | null {
  const lists = [
    { title: "Before you come", items: service.before },
    { title: "Afterward", items: service.after },
  ].filter(({ items }) => items.length > 0);
  if (lists.length === 0) return null;
  return (
    <Band id="care">
      <Split ratio="even">
        {lists.map(({ title, items }) => (
          <Stack key={title} space="loose">
            <h2>{title}</h2>
            <BulletList items={items} marker="tick" />
          </Stack>
        ))}
      </Split>
    </Band>
  );
}

export function Safety({ service }: Props): ReactElement {
  const { whoShouldWait, sideEffects, warningSigns } = service;
  return (
    <Band ground="linen" id="safety">
      <Split ratio="even">
        <Stack space="loose">
          <h2>Who should wait</h2>
          <BulletList items={whoShouldWait} />
        </Stack>
        <Stack space="loose">
          <h2>{sideEffects ? "Side effects" : "Ask first"}</h2>
          {sideEffects && <Text strong>{sideEffects}</Text>}
          <Text>
            Not sure whether any of this applies to you? Call <a href={telUrl}>{clinic.phone}</a>.
            Never stop a prescribed medicine without asking the person who prescribed it.
          </Text>
          {!service.comingSoon && (
            <ArrowLink href={aftercarePath(service.slug)}>
              Aftercare and warning signs, on one page
            </ArrowLink>
          )}
          <ReviewedBy review={service.review} />
        </Stack>
      </Split>
      {warningSigns && (
        <Split ratio="even">
          <WarningNotices {...warningSigns} />
        </Split>
      )}
    </Band>
  );
}
