import { Card, DataList } from "@chakra-ui/react";
import type { ReactElement } from "react";
import type { Lead } from "../lead.ts";
import { treatmentOf } from "../parts/words.ts";
import { printable, printableLines } from "../printable.ts";

/** What the visitor sent. */
export function Enquiry({ lead }: { lead: Lead }): ReactElement {
  const fields = Object.entries({
    "Needed by": printable(lead.deadline),
    Treatment: treatmentOf(lead),
    Message: printableLines(lead.message),
    Phone: printable(lead.phone),
    Email: printable(lead.email),
  }).filter(([, value]) => value);

  return (
    <Card.Root size={{ base: "sm", md: "md" }}>
      <Card.Body>
        <DataList.Root size="lg" gap="3">
          {fields.map(([label, value]) => (
            <DataList.Item key={label} gap="0">
              <DataList.ItemLabel textStyle="sm">{label}</DataList.ItemLabel>
              <DataList.ItemValue whiteSpace="pre-line" overflowWrap="anywhere">
                <bdi>{value}</bdi>
              </DataList.ItemValue>
            </DataList.Item>
          ))}
        </DataList.Root>
      </Card.Body>
    </Card.Root>
  );
}
