import { Flex, Grid, Heading, Link, Stack } from "@chakra-ui/react";
import type { ReactElement } from "react";
import { deskBurstPath, deskPaths } from "#app/catalog/paths.ts";
import { erasePath } from "../erase/erase-path.ts";
import { isHeld } from "../lead.ts";
import { ContactButtons } from "../parts/contact-buttons.tsx";
import { KindBadge, StatusBadge } from "../parts/lead-badges.tsx";
import { BackLink } from "../parts/links.tsx";
import { Notice } from "../parts/notice.tsx";
import { nameOf, timeAgo } from "../parts/words.ts";
import type { LeadRecord } from "../store/read-leads.ts";
import { EditForm, NoteField } from "./edit-form.tsx";
import { Enquiry } from "./enquiry.tsx";
import { History } from "./history.tsx";
import type { Refusal } from "./lead-page.server.ts";

function RefusalNotice({ title, advice }: Refusal): ReactElement {
  return (
    <Notice status="error" title={title}>
      {advice}
    </Notice>
  );
}

/** For an edit whose lead cannot be shown. It hands the note back. */
export function UnsavedPage(refusal: Refusal): ReactElement {
  return (
    <Stack gap="4" maxW="xl">
      <BackLink href={deskPaths.leads}>Leads</BackLink>
      <Heading as="h1" size="3xl">
        Your change
      </Heading>
      <RefusalNotice {...refusal} />
      {refusal.note && <NoteField note={refusal.note} />}
    </Stack>
  );
}

interface LeadPageProps extends LeadRecord {
  refusal: Refusal | undefined;
  wasSaved: boolean;
}

export function LeadPage({ lead, events, refusal, wasSaved }: LeadPageProps): ReactElement {
  return (
    <Stack gap="4">
      {lead.burst_id !== null && isHeld(lead) ? (
        <BackLink href={deskBurstPath(lead.burst_id)}>Held group</BackLink>
      ) : (
        <BackLink href={deskPaths.leads}>Leads</BackLink>
      )}
      {refusal ? (
        <RefusalNotice {...refusal} />
      ) : (
        wasSaved && <Notice status="success" title="Saved" />
      )}
      <Stack gap="2">
        <Heading as="h1" size={{ base: "3xl", md: "4xl" }}>
          <bdi>{nameOf(lead)}</bdi>
        </Heading>
        <Flex gap="2" align="center" textStyle="sm" color="fg.muted">
          <KindBadge lead={lead} />
          <StatusBadge lead={lead} />
          {timeAgo(lead.created_at)}
        </Flex>
      </Stack>
      {lead.was_refused === 1 && (
        <Notice status="warning" title="The sender was told that this did not go through" />
      )}
      <ContactButtons lead={lead} isMain />
      <Grid
        templateColumns={{ base: "minmax(0, 1fr)", md: "repeat(2, minmax(0, 1fr))" }}
        columnGap="12"
        rowGap="8"
        alignItems="start"
      >
        <Stack gap="8">
          <Enquiry lead={lead} />
          <EditForm lead={lead} note={refusal?.note ?? ""} />
        </Stack>
        <Stack gap="0">
          <History lead={lead} events={events} />
          <Link
            href={erasePath({ ...lead, lead: lead.id })}
            alignSelf="start"
            minH="11"
            color="fg.error"
          >
            Delete this person’s records
          </Link>
        </Stack>
      </Grid>
    </Stack>
  );
}
