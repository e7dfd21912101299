import { Box, Card, Flex, Heading, LinkOverlay, Stack, Text } from "@chakra-ui/react";
import type { ReactElement, ReactNode } from "react";
import { deskLeadPath } from "#app/catalog/paths.ts";
import type { Lead } from "../lead.ts";
import { printable } from "../printable.ts";
import { KindBadge, StatusBadge } from "./lead-badges.tsx";
import { nameOf, timeAgo, treatmentOf } from "./words.ts";

interface LeadCardProps {
  lead: Lead;
  /** For a list that mixes statuses, or in which one person must be told from another. */
  showsDetails?: boolean;
  /** Its buttons. */
  children: ReactNode;
}

/** A lead in a list. A tap anywhere but on its buttons opens it. */
export function LeadCard({ lead, showsDetails, children }: LeadCardProps): ReactElement {
  const request = [
    lead.deadline && `Needed by: ${lead.deadline}`,
    treatmentOf(lead),
    lead.message,
  ].filter(Boolean);
  return (
    <Card.Root as="li" size="sm" _hover={{ borderColor: "edge" }}>
      <Card.Body
        gap="3"
        columnGap="8"
        flexDirection={{ base: "column", md: "row" }}
        alignItems={{ md: "center" }}
      >
        <Stack gap="1" flex="1" minW="0">
          <Heading as="h2" size="xl" truncate>
            <LinkOverlay href={deskLeadPath(lead.id)} textDecoration="none">
              <bdi>{nameOf(lead)}</bdi>
            </LinkOverlay>
          </Heading>
          <Flex order="-1" gap="2" align="center" wrap="wrap" textStyle="sm" color="fg.muted">
            <KindBadge lead={lead} />
            {showsDetails && <StatusBadge lead={lead} />}
            <span>{timeAgo(lead.created_at)}</span>
            {lead.seen_at === null && (
              <Text as="strong" color="clay">
                · Unread
              </Text>
            )}
          </Flex>
          {showsDetails && (
            <Text textStyle="sm" overflowWrap="anywhere">
              {[lead.phone, lead.email].map(printable).filter(Boolean).join(" · ")}
            </Text>
          )}
          <Text textStyle="md" color="fg.muted" lineClamp="2">
            {printable(request.join(" · "))}
          </Text>
        </Stack>
        <Box position="relative" _empty={{ display: "none" }}>
          {children}
        </Box>
      </Card.Body>
    </Card.Root>
  );
}
