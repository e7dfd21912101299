interface SourceRule {
  label: string;
  /** Matches a whole `utm_source`, in lower case, with hyphens between its words. */
  tag?: RegExp;
  /** Matches a referring host, or the package name that an Android app gives in its place. */
  host?: RegExp;
}

function domains(pattern: string): RegExp {
  return new RegExp(`(^|\\.)(${pattern})$`);
}

/**
 * Every source that is ever stored, so no link or visitor can add one. The first match wins, which
 * puts Gmail and Gemini ahead of Google. Stored counts use these names: add to them, never rename.
 */
const SOURCES: Record<string, SourceRule> = {
  instagram: {
    label: "Instagram",
    tag: /^(ig|insta(gram)?)(-.*)?$/,
    host: domains("instagram\\.(com|android)"),
  },
  facebook: {
    label: "Facebook",
    tag: /^(fb|facebook|meta)(-.*)?$/,
    host: domains("facebook\\.(com|katana)|fb\\.me|messenger\\.com"),
  },
  tiktok: { label: "TikTok", tag: /^tik-?tok(-.*)?$/, host: domains("tiktok\\.com") },
  youtube: { label: "YouTube", tag: /^(yt|youtube)$/, host: domains("youtube(\\.com)?") },
  yelp: { label: "Yelp", tag: /^yelp(-.*)?$/, host: domains("yelp\\.(com|android)") },
  nextdoor: { label: "Nextdoor", tag: /^nextdoor$/, host: domains("nextdoor\\.com") },
  email: {
    label: "E-mail",
    tag: /^(e-?mail|newsletter|mailchimp)(-.*)?$/,
    host: domains("mail\\.(google|yahoo)\\.com|outlook\\.(live|office)\\.com|android\\.gm"),
  },
  sms: { label: "Text messages", tag: /^(sms|text)(-.*)?$/ },
  print: { label: "Print and QR codes", tag: /^(print|qr|brochure|flyer)(-.*)?$/ },
  ai: {
    label: "AI assistants",
    tag: /^(chatgpt|perplexity|claude|gemini|copilot)$/,
    host: domains("(chatgpt|gemini\\.google|copilot\\.microsoft)\\.com|(perplexity|claude)\\.ai"),
  },
  "google-business": {
    label: "Google Business Profile",
    tag: /^(gbp|gmb|google-?(my-?)?business(-?profile)?|google-?maps)$/,
    host: domains("(business|maps)\\.google\\.com|android\\.apps\\.maps"),
  },
  "google-ads": { label: "Google Ads", tag: /^(google-?ads|adwords)$/ },
  google: {
    label: "Google",
    tag: /^google$/,
    host: domains("google\\.(com|(com?\\.)?[a-z]{2})|googlequicksearchbox"),
  },
  search: {
    label: "Other search engines",
    tag: /^(bing|duckduckgo|yahoo)$/,
    host: domains("(bing|duckduckgo|search\\.yahoo|search\\.brave)\\.com|ecosia\\.org"),
  },
  "other-tag": { label: "Other tagged links" },
  "other-site": { label: "Other websites" },
  direct: { label: "Direct or unknown" },
};

function findSource(matches: (rule: SourceRule) => boolean | undefined): string | undefined {
  return Object.entries(SOURCES).find(([, rule]) => matches(rule))?.[0];
}

/** The link's own tag says most. A tag that means nothing here gives way to a known referrer. */
export function classifySource(utmSource: string, referrerHost: string): string {
  const written = utmSource.trim().toLowerCase();
  const words = written.replace(/[\s_]+/g, "-");
  return (
    // Some sites tag their links with their own host.
    findSource(({ tag, host }) => tag?.test(words) || host?.test(written)) ??
    findSource(({ host }) => host?.test(referrerHost)) ??
    (written ? "other-tag" : referrerHost ? "other-site" : "direct")
  );
}

export function sourceLabel(name: string): string {
  return SOURCES[name]?.label ?? name;
}
