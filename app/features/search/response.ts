import type { WarningSigns } from "#app/catalog/schemas/service.ts";

/** What triage makes of a text. It holds one of the two messages, or nothing. */
export interface Warning {
  /** Set when the text names an emergency sign. */
  emergencyMessage?: string;
  /** Whom to call before 911, for thoughts of self-harm and for an overdose. */
  helpline?: "988" | "poison-control";
  /** Set when the text may report any other symptom. */
  careMessage?: string;
  /** Beside `careMessage`: the named treatment's own signs, or the general ones. */
  warningSigns?: WarningSigns;
  /** Set when the warning is written in Spanish. */
  language?: "es";
}

export interface Answer {
  question: string;
  answer: string;
  category: string;
  url: string;
  link?: { label: string; url: string };
  /** Set when the answer quotes made-up prices, hours, policies or staff. */
  sample?: boolean;
}

export interface SearchResponse extends Warning {
  results: Answer[];
  services: { name: string; shortDesc: string; url: string }[];
  products: { name: string; category: string; price: string; url: string }[];
  /** Whole words to mark, in lower case, as they stand in the texts above. */
  highlights: string[];
  /** Set when there is no result, or only a weak one, and no emergency. */
  fallbackMessage?: string;
  /** What was searched for, when a spelling was mended. */
  correctedQuery?: string;
}

/** The answer to a text that is blank or too long. A long one is still triaged. */
export interface Refusal extends Warning {
  error: string;
}
