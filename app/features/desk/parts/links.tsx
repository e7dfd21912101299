import { Button, type ButtonProps, Link } from "@chakra-ui/react";
import { ArrowLeft } from "lucide-react";
import type { ReactElement } from "react";
import { useSearchParams } from "react-router";

export function LinkButton({
  href,
  children,
  ...look
}: ButtonProps & { href: string }): ReactElement {
  return (
    <Button asChild {...look}>
      <a href={href}>{children}</a>
    </Button>
  );
}

export function BackLink({ href, children }: { href: string; children: string }): ReactElement {
  return (
    <Link href={href} alignSelf="start" minH="11" my="-2" fontWeight="medium" textDecoration="none">
      <ArrowLeft size={18} aria-hidden />
      {children}
    </Link>
  );
}

/** The next page of the list that is showing. */
export function OlderLink({ before }: { before: number | undefined }): ReactElement | null {
  const [shown] = useSearchParams();
  if (before === undefined) return null;
  const next = new URLSearchParams([...shown].filter(([name]) => ["status", "q"].includes(name)));
  next.set("before", String(before));
  return (
    <LinkButton href={`?${next}`} variant="outline" alignSelf="center">
      Show more
    </LinkButton>
  );
}
