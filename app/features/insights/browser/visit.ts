const STORAGE_KEY = "visit";

/** How this visit began. It is kept for the life of the tab, and holds nothing about the visitor. */
export interface Visit {
  /** The `utm_` parameters of the link that was followed. */
  tags: URLSearchParams;
  /** The host of the site that the link was on, or empty. */
  referrer: string;
}

function tagsIn(query: string): URLSearchParams {
  const tags = [...new URLSearchParams(query)].filter(([name]) => name.startsWith("utm_"));
  return new URLSearchParams(tags.filter(([, value]) => value));
}

function recall(): Visit | undefined {
  try {
    const stored = sessionStorage.getItem(STORAGE_KEY);
    if (stored === null) return undefined;
    return { tags: tagsIn(stored), referrer: new URLSearchParams(stored).get("referrer") ?? "" };
  } catch {
    return undefined;
  }
}

function remember(visit: Visit): Visit {
  try {
    sessionStorage.setItem(STORAGE_KEY, `referrer=${visit.referrer}&${visit.tags}`);
  } catch {
    // With storage blocked, the tags reach only as far as the next page.
  }
  return visit;
}

/** A tagged link, or one from a different site, begins a visit. Any other page continues it. */
export function currentVisit(): Visit {
  const previous = new URL(document.referrer || location.origin);
  const referrer = previous.origin === location.origin ? "" : previous.hostname;
  const tags = tagsIn(location.search);
  const stored = recall();
  // A reload repeats the referrer, after a tool may have rewritten the query without its tags.
  if (String(tags) || (referrer && referrer !== stored?.referrer)) {
    return remember({ tags, referrer });
  }
  if (stored) return stored;

  // A new tab starts with empty storage, but knows the address of the page that opened it.
  const inherited = { tags: tagsIn(previous.search), referrer };
  return String(inherited.tags) ? remember(inherited) : inherited;
}
