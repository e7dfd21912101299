import type { ReactElement } from "react";
import { clinic } from "#app/catalog/clinic.ts";
import { BookLink, NEW_TAB, TextLink } from "#app/site/contact-links.tsx";
import { askAbout } from "#app/site/contact-urls.ts";
import { Invitation } from "#app/site/invitation.tsx";
import { Page } from "#app/site/page.tsx";
import { SampleTag } from "#app/site/sample-tag.tsx";
import { Actions, ButtonLink } from "#app/ui/button.ts";
import { Band, Split, Stack } from "#app/ui/layout.ts";
import { PageHeading } from "#app/ui/page-heading.tsx";
import { SectionHeading } from "#app/ui/section-heading.tsx";
import { Text } from "#app/ui/text.ts";
import { LICENSE_SEARCH_URL, ProfileRow } from "./profile-row.tsx";
import type { Profile } from "./team.server.ts";

export function TeamPage({ profiles }: { profiles: Profile[] }): ReactElement {
  const hasProfiles = profiles.length > 0;
  return (
    <Page>
      <PageHeading
        eyebrow="Who will treat you"
        title="Our Team"
        intro={
          hasProfiles
            ? "The people you will meet, what each of them does, and how to check a license yourself."
            : "When you book, ask us who will treat you and which license they hold."
        }
      />
      {hasProfiles && (
        <Band joined>
          <Stack as="ul" space="block">
            {profiles.map((profile) => (
              <ProfileRow key={profile.id} profile={profile} />
            ))}
          </Stack>
        </Band>
      )}
      <Band ground="deep" className="dark">
        <Split ratio="even">
          <SectionHeading eyebrow="Here or anywhere" title="Check the license before you book" />
          <Stack space="loose">
            <Text size="lead">
              In California, injections and laser treatments are medical procedures. They are given
              by a physician, or by a professional such as a registered nurse under a physician’s
              supervision, and never by an esthetician.
            </Text>
            {clinic.responsiblePhysician && (
              <Text strong>
                Our responsible physician is {clinic.responsiblePhysician}.{" "}
                {clinic.sample && <SampleTag />}
              </Text>
            )}
            <Actions>
              <ButtonLink href={LICENSE_SEARCH_URL} {...NEW_TAB}>
                Search California Licenses
              </ButtonLink>
            </Actions>
          </Stack>
        </Split>
      </Band>
      <Invitation
        title="Meet us before you decide"
        text="A consultation is free, and it is a good time to ask about training and experience."
      >
        <BookLink />
        <TextLink message={askAbout("who would treat me")}>Text Us</TextLink>
      </Invitation>
    </Page>
  );
}
