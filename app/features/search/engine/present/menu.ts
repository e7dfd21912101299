import { offerQuestion, refusalQuestion } from "#app/catalog/schemas/not-offered.ts";
import type { SearchContent, SearchedFaq } from "../index/content.ts";
import type { Analysis, Analyzer } from "../query/analyze.ts";
import { NOT_OFFERED } from "../query/lexicon.ts";
import { tokenize } from "../text/tokenize.ts";

const DO_YOU_OFFER =
  /\b(?:do|does|can) (?:you|u|yall|(?:the|this|your) (?:clinic|spa|place))(?: guys| all)?(?: also| still)? (?:offer|do|have|provide|perform|prescribe) (.+)|^(?:is|are) (.+) (?:offered|available)(?: here)?$|^can i get (.+) (?:here|there)$/;
/** Words that a name may end in without being another thing: "laser treatments". */
const GENERIC = / (treatments?|services?|therapy|injections?|shots?)$/;

const MOST_KEYWORDS = 12;

export interface MenuAnswer {
  faq: SearchedFaq;
  /** The services to show beside it. */
  slugs: string[];
}

export type Menu = (text: string, query: Analysis, best?: SearchedFaq) => MenuAnswer | undefined;

/** A plain yes or no, when a query is about something that the clinic has listed either way. */
export function createMenu({ faqs, services, notOffered }: SearchContent, analyze: Analyzer): Menu {
  const stemsOf = (...texts: string[]): string[] =>
    texts.flatMap((text) => analyze(text).keywords.flatMap(({ stems }) => stems));

  const menu = services.map((service) => ({
    ...service,
    inName: stemsOf(service.name),
    inAnyName: stemsOf(service.name, ...service.alsoKnownAs),
  }));

  /** Only the menu's own words earn a yes. A brand that is only a synonym may not be stocked. */
  function answerYes(asked: string): MenuAnswer | undefined {
    const wanted = stemsOf(asked.replace(GENERIC, ""));
    const holdsAll = (stems: string[]): boolean =>
      wanted.length > 0 && wanted.every((stem) => stems.includes(stem));
    const byName = menu.filter(({ inName }) => holdsAll(inName));
    const offered =
      byName.length > 0 ? byName : menu.filter(({ inAnyName }) => holdsAll(inAnyName));
    const [first] = offered;
    if (!first) return undefined;
    const list = new Intl.ListFormat("en-GB").format(offered.map(({ name }) => name));
    const sentences = offered.every(({ comingSoon }) => comingSoon)
      ? [`Not yet. ${list} is coming soon, and you can join the waitlist.`]
      : [
          `Yes, we offer ${list}.`,
          offered.length === 1 && first.shortDesc,
          byName.length === 0 && "If you have a brand or an area in mind, ask us first.",
        ];
    const faq = {
      question: offerQuestion(list),
      answer: sentences.filter(Boolean).join(" "),
      category: "Our Menu",
      keywords: [],
      url: first.path,
      link: { label: `More about ${first.name}`, url: first.path },
    };
    return { faq, slugs: offered.map(({ slug }) => slug) };
  }

  function answerNo(treatment?: SearchContent["notOffered"][number]): MenuAnswer | undefined {
    const faq = treatment && faqs.find(({ question }) => question === refusalQuestion(treatment));
    return faq && { faq, slugs: treatment.nearest };
  }

  return (text, query, best) => {
    const asked = DO_YOU_OFFER.exec(tokenize(text).join(" "))?.slice(1).find(Boolean);
    const term = [...query.terms.keys()].find((each) => each.startsWith(NOT_OFFERED));
    if (!term) return asked ? answerYes(asked) : undefined;
    // "Botox after a peel", "do I need a facelift" and a long story have answers of their own.
    const isOnlyMentioned =
      query.keywords.length > MOST_KEYWORDS ||
      query.treatments.length > 0 ||
      analyze(best?.question ?? "").terms.has(term);
    return asked || !isOnlyMentioned
      ? answerNo(notOffered[Number(term.slice(NOT_OFFERED.length))])
      : undefined;
  };
}
