import { MapPin } from "lucide-react";
import type { ReactElement } from "react";
import { clinic, visit } from "#app/catalog/clinic.ts";
import { NEW_TAB } from "#app/site/contact-links.tsx";
import { directionsUrls } from "#app/site/contact-urls.ts";
import { SampleTag } from "#app/site/sample-tag.tsx";
import { Actions, ButtonLink } from "#app/ui/button.ts";
import { Panel, Stack } from "#app/ui/layout.ts";
import { Chips } from "#app/ui/lists.tsx";
import { Eyebrow, Subheading, Text } from "#app/ui/text.ts";

const MAPS = [
  { name: "Apple Maps", url: directionsUrls.apple },
  { name: "Google Maps", url: directionsUrls.google },
];

export function Directions(): ReactElement {
  const { street, town, state, zip } = clinic.address;
  const { parking, access, profiles, sample } = visit;
  return (
    <Stack as="section" space="loose" id="directions">
      <h2>Getting here</h2>
      <Panel>
        <Subheading as="address">
          {street} {clinic.sample && <SampleTag />}
          <br />
          {town}, {state} {zip}
        </Subheading>
        <Actions>
          {MAPS.map(({ name, url }) => (
            <ButtonLink
              key={name}
              href={url}
              look="outline"
              size="small"
              aria-label={`Directions in ${name}`}
              {...NEW_TAB}
            >
              <MapPin />
              {name}
            </ButtonLink>
          ))}
        </Actions>
      </Panel>
      <Stack space="tight">
        <Eyebrow as="h3">Parking {parking && sample && <SampleTag />}</Eyebrow>
        <Text>{parking ?? "Ask us about parking before you set out."}</Text>
      </Stack>
      <Stack space="tight">
        <Eyebrow as="h3">Access {access && sample && <SampleTag />}</Eyebrow>
        <Text>{access ?? "Ask us about steps and doorways, and tell us what you need."}</Text>
      </Stack>
      {profiles.length > 0 && (
        <Stack space="tight">
          <Eyebrow as="h3">Find us online {sample && <SampleTag />}</Eyebrow>
          <Chips>
            {profiles.map(({ name, url }) => (
              <li key={name}>
                <a href={url} {...NEW_TAB}>
                  {name}
                </a>
              </li>
            ))}
          </Chips>
        </Stack>
      )}
    </Stack>
  );
}
