import { onLink } from "./links.ts";

/** Adds the tags that the address lacks, and leaves the rest of it as it was written. */
export function withTags(href: string, tags: URLSearchParams): string {
  const url = new URL(href);
  const missing = [...tags].filter(([name]) => !url.searchParams.has(name));
  if (missing.length === 0) return href;
  url.search += `${url.search && "&"}${new URLSearchParams(missing)}`;
  return url.href;
}

/** Tags the links that the page came with, and one that React draws later as it is about to be used. */
export function tagBookingLinks(tags: URLSearchParams): void {
  function tag(link: HTMLAnchorElement): void {
    if (link.dataset.book !== undefined) link.href = withTags(link.href, tags);
  }
  document.querySelectorAll("a").forEach(tag);
  onLink(["pointerdown", "focusin", "click"], tag);
}
