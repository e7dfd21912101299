import type { ReactElement } from "react";
import { BookLink } from "#app/site/contact-links.tsx";
import { PriceList } from "#app/site/price-list.tsx";
import { SamplePriceTag } from "#app/site/sample-tag.tsx";
import { ArrowLink } from "#app/ui/arrow-link.ts";
import { Actions } from "#app/ui/button.ts";
import { Panel, Stack } from "#app/ui/layout.ts";
import { BulletList } from "#app/ui/lists.tsx";
import { Notice } from "#app/ui/notice.tsx";
import { PictureRow } from "#app/ui/picture-row.ts";
import { Picture } from "#app/ui/picture.tsx";
import { sentenceCase } from "#app/ui/sentence-case.ts";
import { styled } from "#app/ui/styled.ts";
import { Eyebrow, Tag, Text } from "#app/ui/text.ts";
import type { PlanCard } from "./finder.server.ts";

const Pair = styled("div", {
  base: { display: "grid", gridTemplateColumns: { sm: "1fr 1fr" }, gap: 5 },
});

export function TreatmentCard({ card }: { card: PlanCard }): ReactElement {
  return (
    <PictureRow>
      <Picture image={card.image} shape="square" decorative />
      <Stack>
        <Stack space="tight">
          <Eyebrow>
            {card.product} {card.isInjection && <Tag look="sand">Injection</Tag>}
          </Eyebrow>
          <h3>{card.name}</h3>
          <Text>{card.description}</Text>
        </Stack>
        <Text strong>
          <b>Why it is here:</b> {card.why}
        </Text>
        {card.prices.length > 0 && (
          <Stack space="tight">
            <h4>
              Price <SamplePriceTag />
            </h4>
            <PriceList prices={card.prices} />
          </Stack>
        )}
        {card.warning && (
          <Notice tone="caution">
            <p>{card.warning}</p>
          </Notice>
        )}
        <Titled title="Benefits" items={card.benefits} marker="tick" />
        <Pair>
          <Titled title="Skincare we sell" items={card.skincare} />
          <Titled title="Wellness" items={card.wellness} />
        </Pair>
        <Actions>
          <BookLink service={card.booking} look="outline" size="small">
            Book {card.name}
          </BookLink>
          <ArrowLink href={card.path}>More about {card.name}</ArrowLink>
        </Actions>
      </Stack>
      <Panel>
        <Stack space="tight">
          <h4>Downtime</h4>
          <p>{sentenceCase(card.downtime ?? "ask us")}</p>
        </Stack>
        {card.settles && (
          <Stack space="tight">
            <h4>Results settle</h4>
            <p>{sentenceCase(card.settles.phrase)}</p>
          </Stack>
        )}
        <Titled title="Who should wait" items={card.whoShouldWait} />
      </Panel>
    </PictureRow>
  );
}

function Titled({
  title,
  items,
  marker,
}: {
  title: string;
  items: string[];
  marker?: "tick";
}): ReactElement {
  return (
    <Stack space="tight">
      <h4>{title}</h4>
      <BulletList items={items} marker={marker} compact />
    </Stack>
  );
}
