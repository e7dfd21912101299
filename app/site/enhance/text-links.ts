import { isAppleMobile } from "#app/site/apple-device.ts";

/** Cached HTML is the same for everyone, so an iPhone's form of an sms link is written here. */
export function adaptTextLinks(): void {
  if (!isAppleMobile()) return;
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[href^="sms:"]')) {
    link.href = link.href.replace("?", "&");
  }
}
