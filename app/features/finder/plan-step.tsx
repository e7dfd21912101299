import { type ReactElement, type ReactNode, useState } from "react";
import { Form, Link } from "react-router";
import { paths } from "#app/catalog/paths.ts";
import { BookLink, TextLink } from "#app/site/contact-links.tsx";
import { askUrl } from "#app/site/contact-urls.ts";
import { Invitation } from "#app/site/invitation.tsx";
import { absoluteUrl } from "#app/site/meta.ts";
import { ArrowLink } from "#app/ui/arrow-link.ts";
import { Actions, Button, ButtonLink } from "#app/ui/button.ts";
import { Band, Panel, Split, Stack } from "#app/ui/layout.ts";
import { Notice } from "#app/ui/notice.tsx";
import { SectionHeading } from "#app/ui/section-heading.tsx";
import { styled } from "#app/ui/styled.ts";
import { Text } from "#app/ui/text.ts";
import { planParameter } from "./answers.ts";
import type { PlanView } from "./finder.server.ts";
import { Timeline } from "./timeline.tsx";
import { TreatmentCard } from "./treatment-card.tsx";

const Intro = styled("div", {
  base: {
    display: "grid",
    gridTemplateColumns: { base: "minmax(0, 1fr)", lg: "minmax(0, 3fr) minmax(0, 2fr)" },
    alignItems: "end",
    gap: 8,
  },
});

const WHY_INJECTIONS_LAST = {
  declined: "You asked for no injections, so they come last, only to show what else is quick.",
  unsuited: "We would not suggest these injections for your concern, so they come last.",
};

/** Draws the contact form, given the event's day in words once the visitor has picked one. */
export type RenderForm = (eventDay: string) => ReactNode;

interface PlanStepProps {
  plan: PlanView;
  heading: ReactNode;
  renderForm: RenderForm;
}

export function PlanStep({ plan, heading, renderForm }: PlanStepProps): ReactElement {
  const { concern, priority, isUrgent, injectionsLast, cards, elsewhere } = plan;
  const [eventDay, setEventDay] = useState("");
  const answers = `?concern=${concern.id}&priority=${priority.id}`;
  const link = absoluteUrl(`${paths.finder}?${planParameter(concern.id, priority.id)}`);
  const message = `Hi, I'd like to talk about my Treatment Finder plan: ${cards.map(({ name }) => name).join(", ") || concern.label}. ${link}`;

  return (
    <>
      <Band joined>
        <Intro>
          <div>
            {heading}
            <Stack>
              <Text size="lead">
                {concern.label} · {priority.label}. <Link to={`${answers}&step=2`}>Change</Link>
              </Text>
              {isUrgent && (
                <>
                  <Text>
                    These are our quickest treatments, whatever the concern. The injections among
                    them need time to settle, so your date matters.
                  </Text>
                  {injectionsLast && <Text strong>{WHY_INJECTIONS_LAST[injectionsLast]}</Text>}
                  <Actions>
                    <ButtonLink href="#urgent">Tell Us Your Date</ButtonLink>
                  </Actions>
                </>
              )}
            </Stack>
          </div>
          {elsewhere.map(({ title, why, url }) => (
            <Panel key={url} tint="sage">
              <Text strong>
                <b>Also worth a look.</b> {why}
              </Text>
              <ArrowLink href={url}>Read about {title}</ArrowLink>
            </Panel>
          ))}
        </Intro>
        {cards.length > 0 ? (
          <Stack as="ol" space="block" aria-label="Treatments">
            {cards.map((card) => (
              <TreatmentCard key={card.name} card={card} />
            ))}
          </Stack>
        ) : (
          <Notice title="Nothing on our menu fits both answers just now">
            <p>Try another priority, or ask us at a free consultation what might help.</p>
          </Notice>
        )}
        <ArrowLink href={askUrl(cards[0]?.booking.slug)}>Ask a question about this plan</ArrowLink>
      </Band>
      {isUrgent && (
        <Band ground="linen" id="urgent">
          <Split ratio="even">
            <Stack space="loose">
              <SectionHeading
                eyebrow="Fast results"
                title="Tell us your date"
                intro="Leave your details and we will text you to find a time."
              />
              <Timeline cards={cards} onDate={setEventDay} />
            </Stack>
            {renderForm(eventDay)}
          </Split>
        </Band>
      )}
      <Invitation
        joined={!isUrgent}
        title="A starting point, not a prescription"
        text="Two answers cannot cover your health or your skin. A consultation can, and it is free."
      >
        <BookLink />
        <TextLink message={message}>Text Us This Plan</TextLink>
        <Button type="submit" form="start-over" look="outline">
          Start Over
        </Button>
      </Invitation>
      <Form id="start-over" action={paths.finder} hidden />
    </>
  );
}
