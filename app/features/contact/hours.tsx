import type { ReactElement } from "react";
import { clinic, visit } from "#app/catalog/clinic.ts";
import { formatDay, formatHours, WEEKDAYS } from "#app/catalog/opening/wording.ts";
import type { Visit } from "#app/catalog/schemas/visit.ts";
import { telUrl } from "#app/site/contact-urls.ts";
import { HoursList } from "#app/site/hours-list.tsx";
import { OpenNow } from "#app/site/open-now.tsx";
import { SampleTag } from "#app/site/sample-tag.tsx";
import { Stack } from "#app/ui/layout.ts";
import { Eyebrow, Text } from "#app/ui/text.ts";

/** `closures` are those that are not yet past. */
export function Hours({ closures }: Pick<Visit, "closures">): ReactElement {
  const week = visit.schedule?.week;
  return (
    <Stack as="section" space="loose" id="hours">
      <h2>Hours {week && visit.sample && <SampleTag />}</h2>
      {week ? (
        <Stack>
          <OpenNow />
          <HoursList
            ruled
            rows={WEEKDAYS.map((days, i) => ({ days, hours: formatHours(week[i] ?? []) }))}
          />
        </Stack>
      ) : (
        <Text>
          Ask us when we are open: call or text <a href={telUrl}>{clinic.phone}</a>, or see the
          times on our booking page.
        </Text>
      )}
      {closures.length > 0 && (
        <Stack space="tight">
          <Eyebrow as="h3">Days that differ</Eyebrow>
          <HoursList
            ruled
            rows={closures.map(({ from, to, reason, hours }) => ({
              days: `${formatDays(from, to)}${reason ? ` (${reason})` : ""}`,
              hours: formatHours(hours),
            }))}
          />
        </Stack>
      )}
    </Stack>
  );
}

function formatDays(from: string, to: string): string {
  const last = formatDay(to, { dateStyle: "medium" });
  return from === to ? last : `${formatDay(from, { month: "short", day: "numeric" })} to ${last}`;
}
