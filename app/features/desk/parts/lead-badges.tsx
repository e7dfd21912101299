import { Badge } from "@chakra-ui/react";
import type { ReactElement } from "react";
import { isHeld, type Lead, type Status } from "../lead.ts";

const KINDS: Record<Lead["kind"], string> = {
  urgent: "Urgent",
  message: "Message",
  waitlist: "Waitlist",
  question: "Question",
};

export const STATUS_NAMES: Record<Status, string> = {
  new: "New",
  contacted: "Contacted",
  booked: "Booked",
  closed: "Closed",
  spam: "Spam",
};

export function KindBadge({ lead }: { lead: Lead }): ReactElement {
  const isUrgent = lead.kind === "urgent";
  const isWaiting = isUrgent && lead.status === "new" && !isHeld(lead);
  return (
    <Badge
      size="md"
      px="2.5"
      colorPalette={isUrgent ? "red" : "gray"}
      variant={isWaiting ? "solid" : "subtle"}
    >
      {KINDS[lead.kind]}
    </Badge>
  );
}

export function StatusBadge({ lead }: { lead: Lead }): ReactElement {
  return (
    <Badge size="md" px="2.5" colorPalette={isHeld(lead) ? "orange" : "green"}>
      {isHeld(lead) ? "Held" : STATUS_NAMES[lead.status]}
    </Badge>
  );
}
