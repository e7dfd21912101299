import type { LucideIcon } from "lucide-react";
import type { ReactElement } from "react";
import { styled } from "#app/ui/styled.ts";
import { Text } from "#app/ui/text.ts";

const Root = styled("div", {
  base: {
    display: "grid",
    flexGrow: 1,
    alignContent: "center",
    justifyItems: "center",
    gap: 1,
    px: 4,
    py: 8,
    borderRadius: "field",
    bg: "paper",
    textAlign: "center",
    "& svg": { boxSize: "1.75rem", mb: 2, color: "clay", strokeWidth: 1.5 },
    "& b": { fontWeight: 550 },
  },
});

interface NothingYetProps {
  Icon: LucideIcon;
  title: string;
  /** What would fill this place. */
  children: string;
}

export function NothingYet({ Icon, title, children }: NothingYetProps): ReactElement {
  return (
    <Root>
      <Icon aria-hidden />
      <b>{title}</b>
      <Text size="fine">{children}</Text>
    </Root>
  );
}
