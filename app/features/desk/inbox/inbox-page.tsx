import { Flex, Heading, Stack, Text } from "@chakra-ui/react";
import { Download, UserX } from "lucide-react";
import type { ReactElement } from "react";
import { deskPaths } from "#app/catalog/paths.ts";
import { ContactButtons } from "../parts/contact-buttons.tsx";
import { LeadCard } from "../parts/lead-card.tsx";
import { LinkButton, OlderLink } from "../parts/links.tsx";
import { Nothing } from "../parts/nothing.tsx";
import { cappedCount } from "../store/read-leads.ts";
import { BurstCard } from "./burst-card.tsx";
import { SearchForm, StatusTabs } from "./filters.tsx";
import type { Inbox } from "./inbox.server.ts";

function NoLeads({ status, isSearchTooShort }: Inbox): ReactElement {
  if (isSearchTooShort)
    return (
      <Nothing title="Type a little more">A search needs two letters or three digits.</Nothing>
    );
  if (!status)
    return (
      <Nothing title="No lead matches">Try part of a name, or a number’s last digits.</Nothing>
    );
  if (status === "new")
    return <Nothing title="No new leads">Enquiries from the site arrive here.</Nothing>;
  return <Nothing title="Nothing here">{`No lead is marked ${status}.`}</Nothing>;
}

export function InboxPage(inbox: Inbox): ReactElement {
  const { leads, bursts, status, search, newCount } = inbox;
  // Junk never stands between staff and an urgent request, nor is it lost under a long list.
  const urgent = leads.filter((lead) => status === "new" && lead.kind === "urgent");
  const cards = leads.map((lead) => (
    <LeadCard key={lead.id} lead={lead} showsDetails={!status}>
      <ContactButtons lead={lead} />
    </LeadCard>
  ));

  return (
    <Stack gap="4">
      <Flex direction={{ base: "column", md: "row" }} justify="space-between" gap="3">
        <Flex align="baseline" gap="3">
          <Heading as="h1" size="4xl">
            Leads
          </Heading>
          {newCount > 0 && <Text color="fg.muted">{cappedCount(newCount)} new</Text>}
        </Flex>
        <SearchForm search={search} />
      </Flex>
      <StatusTabs current={status} />
      {leads.length + bursts.length === 0 ? (
        <NoLeads {...inbox} />
      ) : (
        <Stack as="ul" gap="3">
          {cards.slice(0, urgent.length)}
          {bursts.map((burst) => (
            <BurstCard key={burst.id} burst={burst} />
          ))}
          {inbox.hasMoreBursts && (
            <Text as="li" textStyle="sm" color="fg.muted" px="4">
              Older held groups appear as you clear these.
            </Text>
          )}
          {cards.slice(urgent.length)}
        </Stack>
      )}
      <OlderLink before={inbox.next} />
      <Flex wrap="wrap" justify="center" mt="4">
        <LinkButton href={deskPaths.leadsCsv} variant="ghost">
          <Download aria-hidden />
          Download all as CSV
        </LinkButton>
        <LinkButton href={deskPaths.erase} variant="ghost">
          <UserX aria-hidden />
          Delete a person’s records
        </LinkButton>
      </Flex>
    </Stack>
  );
}
