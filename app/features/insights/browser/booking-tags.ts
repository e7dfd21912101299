import { onLink } from "./links.ts";

/** Adds the tags that the address lacks, and leaves the rest of it as it was written. */
export function withTags(href: string, tags: URLSearchParams): string {
  const url = new URL(href);
  const missing = [...tags].filter(([name]) => !url.searchParams.has(name));
  if (missing.length === 0) return href;
  url.search += `${url.search && "&"}${new URLSearchParams(missing)}`;
  return url.href;
}

/** Tags a link as it is about to be used. Done at load, it would change HTML ahead of hydration. */
export function tagBookingLinks(tags: URLSearchParams): void {
  onLink(["pointerdown", "focusin", "click"], (link) => {
    if (link.dataset.book !== undefined) link.href = withTags(link.href, tags);
  });
}
