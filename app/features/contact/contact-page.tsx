import type { ReactElement, ReactNode } from "react";
import { clinic } from "#app/catalog/clinic.ts";
import type { Image } from "#app/catalog/image.ts";
import { paths } from "#app/catalog/paths.ts";
import type { Visit } from "#app/catalog/schemas/visit.ts";
import { ContactButtons } from "#app/site/contact-links.tsx";
import { GENERAL_QUESTION } from "#app/site/contact-urls.ts";
import { Page } from "#app/site/page.tsx";
import { ArrowLink } from "#app/ui/arrow-link.ts";
import { Band, Split } from "#app/ui/layout.ts";
import { SectionHeading } from "#app/ui/section-heading.tsx";
import { SplitHero } from "#app/ui/split-hero.tsx";
import { Eyebrow, Text } from "#app/ui/text.ts";
import { Directions } from "./directions.tsx";
import { Hours } from "./hours.tsx";

interface ContactPageProps extends Pick<Visit, "closures"> {
  image: Image;
  /** The form. */
  children?: ReactNode;
}

export function ContactPage({ image, closures, children }: ContactPageProps): ReactElement {
  return (
    <Page>
      <SplitHero image={image} wordsFirst>
        <Eyebrow>Hours · Directions · Contact</Eyebrow>
        <h1>
          Visit us <span>in {clinic.address.town}</span>
        </h1>
        <Text size="lead">
          Call or text {clinic.phone}, or <a href="#ask">send us a message</a>. In an emergency,
          call 911.
        </Text>
        <ContactButtons message={GENERAL_QUESTION} subject={`A question for ${clinic.name}`} />
      </SplitHero>
      <Band as="div" ground="linen">
        <Split ratio="even">
          <Hours closures={closures} />
          <Directions />
        </Split>
      </Band>
      <Band id="ask">
        <Split>
          <SectionHeading
            eyebrow="Ask us"
            title="Send a message"
            intro="Ask about a treatment, a price or a time that suits you. This is not a booking."
          >
            <ArrowLink href={paths.policies}>Cancellation and payment</ArrowLink>
          </SectionHeading>
          <div>{children}</div>
        </Split>
      </Band>
    </Page>
  );
}
