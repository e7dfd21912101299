import { EmptyState } from "@chakra-ui/react";
import { Leaf } from "lucide-react";
import type { ReactElement } from "react";

export function Nothing({ title, children }: { title: string; children: string }): ReactElement {
  return (
    <EmptyState.Root bg="bg.subtle" borderRadius="l3">
      <EmptyState.Content gap="2" textAlign="center">
        <EmptyState.Indicator color="forest" mb="2">
          <Leaf strokeWidth={1.25} aria-hidden />
        </EmptyState.Indicator>
        <EmptyState.Title as="h2" fontFamily="heading" fontWeight={350} textStyle="2xl">
          {title}
        </EmptyState.Title>
        <EmptyState.Description textStyle="md">{children}</EmptyState.Description>
      </EmptyState.Content>
    </EmptyState.Root>
  );
}
