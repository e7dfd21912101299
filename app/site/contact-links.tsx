import { Mail, MessageCircle, Phone } from "lucide-react";
import type { ComponentProps, ReactElement } from "react";
import { clinic } from "#app/catalog/clinic.ts";
import { Actions, ButtonLink } from "#app/ui/button.ts";
import { useHydrated } from "#app/ui/use-hydrated.ts";
import { isAppleMobile } from "./apple-device.ts";
import { mailUrl, smsUrl, telUrl } from "./contact-urls.ts";

type LinkProps = Omit<ComponentProps<typeof ButtonLink>, "href">;

export const NEW_TAB = { target: "_blank", rel: "noopener noreferrer" } as const;

/** Cached HTML is the same for everyone, so the iPhone's form of the link arrives with hydration. */
export function useSmsUrl(message: string): string {
  return smsUrl(message, useHydrated() && isAppleMobile() ? "&" : "?");
}

/** A treatment, as far as booking it goes. */
export interface Bookable {
  slug: string;
  bookingUrl?: string;
}

export function BookLink({
  service,
  children = "Book Free Consultation",
  ...props
}: LinkProps & { service?: Bookable }): ReactElement {
  return (
    <ButtonLink
      href={service?.bookingUrl ?? clinic.bookingUrl}
      data-book={service?.slug ?? ""}
      {...NEW_TAB}
      {...props}
    >
      {children}
    </ButtonLink>
  );
}

export function TextLink({
  message,
  children,
  ...props
}: LinkProps & { message: string }): ReactElement {
  return (
    <ButtonLink href={useSmsUrl(message)} look="outline" {...props}>
      <MessageCircle />
      {children}
    </ButtonLink>
  );
}

export function CallLink({ children = `Call ${clinic.phone}`, ...props }: LinkProps): ReactElement {
  return (
    <ButtonLink href={telUrl} look="outline" {...props}>
      <Phone />
      {children}
    </ButtonLink>
  );
}

interface ContactButtonsProps {
  /** Prefills the text. */
  message: string;
  /** Prefills the e-mail. */
  subject: string;
  callLabel?: string;
}

export function ContactButtons({
  message,
  subject,
  callLabel = "Call",
}: ContactButtonsProps): ReactElement {
  return (
    <Actions>
      <CallLink size="small">{callLabel}</CallLink>
      <TextLink size="small" message={message}>
        Text
      </TextLink>
      <ButtonLink href={mailUrl(subject)} look="outline" size="small">
        <Mail />
        Email
      </ButtonLink>
    </Actions>
  );
}
