import { Card, Heading, LinkOverlay, Stack, Text } from "@chakra-ui/react";
import { ChevronRight } from "lucide-react";
import type { ReactElement } from "react";
import { deskBurstPath } from "#app/catalog/paths.ts";
import { describeBurst, timeAgo } from "../parts/words.ts";
import type { Burst } from "../store/bursts.ts";

export function BurstCard({ burst }: { burst: Burst }): ReactElement {
  const { title, why } = describeBurst(burst);
  return (
    <Card.Root as="li" size="sm" bg="orange.subtle" borderColor="transparent">
      <Card.Body flexDirection="row" alignItems="center" gap="3" py="3">
        <Stack gap="0" flex="1" minW="0">
          <Heading as="h2" size="lg">
            <LinkOverlay href={deskBurstPath(burst.burst_id)} textDecoration="none">
              {title}
            </LinkOverlay>
          </Heading>
          <Text textStyle="sm" color="fg.muted" truncate>
            {why} · {timeAgo(burst.created_at)}
          </Text>
        </Stack>
        <ChevronRight aria-hidden />
      </Card.Body>
    </Card.Root>
  );
}
