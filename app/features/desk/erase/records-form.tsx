import { Button, chakra, Stack, Text } from "@chakra-ui/react";
import type { ReactElement } from "react";
import type { Lead } from "../lead.ts";
import { LeadCard } from "../parts/lead-card.tsx";
import { Notice } from "../parts/notice.tsx";
import type { Records } from "../store/person.ts";

/** Native boxes: Chakra's Checkbox needs script to show its tick. */
function TickList({ leads, isTicked }: { leads: Lead[]; isTicked: boolean }): ReactElement {
  return (
    <Stack as="ul" gap="3">
      {leads.map((lead) => (
        <LeadCard key={lead.id} lead={lead} showsDetails>
          <chakra.label
            display="flex"
            alignItems="center"
            gap="3"
            minH="11"
            fontWeight="medium"
            cursor="pointer"
          >
            <chakra.input
              type="checkbox"
              name="confirm"
              value={lead.id}
              defaultChecked={isTicked}
              boxSize="6"
              accentColor="danger"
            />
            Delete this one
          </chakra.label>
        </LeadCard>
      ))}
    </Stack>
  );
}

export function RecordsForm({ own, linked, hasMore }: Records): ReactElement {
  return (
    <Stack asChild gap="4">
      <form method="post">
        <TickList leads={own} isTicked />
        {linked.length > 0 && (
          <>
            <Notice status="info" title="These share a number or an address with the above">
              They may be the same person, or a relative. Tick any that are theirs.
            </Notice>
            <TickList leads={linked} isTicked={false} />
          </>
        )}
        {hasMore && (
          <Notice status="info" title="There are more. They show once these are deleted." />
        )}
        <Text color="fg.muted" maxW="xl">
          This deletes each ticked lead with its notes and history, and cannot be undone. Copies in
          your e-mail, your form service or a downloaded CSV are yours to delete.
        </Text>
        <Button type="submit" colorPalette="red" alignSelf={{ md: "start" }}>
          Delete for good
        </Button>
      </form>
    </Stack>
  );
}
