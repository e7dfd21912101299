import { Badge, Card, DataList, Flex, Heading } from "@chakra-ui/react";
import type { ReactElement, ReactNode } from "react";

const PALETTES = { good: "green", bad: "red", neutral: "gray" };

export interface State {
  label: string;
  tone: keyof typeof PALETTES;
}

interface StatusCardProps {
  title: string;
  state?: State;
  /** One without a value is left out. */
  facts: Record<string, string | false | undefined>;
  children?: ReactNode;
}

export function StatusCard({ title, state, facts, children }: StatusCardProps): ReactElement {
  return (
    <Card.Root as="section" aria-label={title} size={{ base: "sm", md: "md" }}>
      <Card.Body gap="4">
        <Flex justify="space-between" align="center" gap="3">
          <Heading as="h2" size="xl">
            {title}
          </Heading>
          {state && (
            <Badge size="md" px="2.5" colorPalette={PALETTES[state.tone]}>
              {state.label}
            </Badge>
          )}
        </Flex>
        <DataList.Root size="lg" gap="3" flex="1">
          {Object.entries(facts)
            .filter(([, value]) => value)
            .map(([label, value]) => (
              <DataList.Item key={label} gap="0">
                <DataList.ItemLabel textStyle="sm">{label}</DataList.ItemLabel>
                <DataList.ItemValue overflowWrap="anywhere">{value}</DataList.ItemValue>
              </DataList.Item>
            ))}
        </DataList.Root>
        {children}
      </Card.Body>
    </Card.Root>
  );
}
