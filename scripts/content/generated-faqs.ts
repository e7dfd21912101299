import { paths } from "#app/catalog/paths.ts";
import type { FaqEntry } from "#app/catalog/schemas/faq.ts";
import { type NotOffered, refusalQuestion } from "#app/catalog/schemas/not-offered.ts";
import type { Service } from "#app/catalog/schemas/service.ts";
import type { StaffMember } from "#app/catalog/schemas/team.ts";

// FAQs that the build writes from other content, so that search can answer with it.

const PLAIN = { keywords: [], alsoAsked: [], confirm: [] };

function listNames(slugs: string[], services: Service[]): string {
  const names = slugs.flatMap((slug) => services.find((each) => each.slug === slug)?.name ?? []);
  return new Intl.ListFormat("en-GB").format(names);
}

export function notOfferedFaq(treatment: NotOffered, services: Service[]): FaqEntry {
  const { name, alsoKnownAs, nearest, note, isHidden } = treatment;
  const refusal = {
    ...PLAIN,
    question: refusalQuestion(treatment),
    category: "Not on Our Menu",
    link: { label: "See the services we offer", url: paths.services },
  };
  if (isHidden) {
    const answer =
      "That treatment is not on our menu at the moment. If you have had it here and have a question or a concern, call us.";
    return { ...refusal, answer };
  }
  const instead =
    nearest.length > 0 &&
    `The nearest on our menu ${nearest.length > 1 ? "are" : "is"} ${listNames(nearest, services)}.`;
  return {
    ...refusal,
    answer: [`No, we do not offer ${name}.`, note, instead].filter(Boolean).join(" "),
    keywords: alsoKnownAs,
  };
}

/** For a service that has no FAQ of its own. */
export function serviceFaqs({ slug, name, intro, whoShouldWait }: Service): FaqEntry[] {
  const about = { ...PLAIN, category: name, service: slug, isFromPage: true };
  const reasons = whoShouldWait.map((reason) => reason.replace(/[^.!?]$/, "$&."));
  return [
    { ...about, question: `What is ${name}?`, answer: intro },
    {
      ...about,
      question: `Who should wait before having ${name}?`,
      answer: `Wait, and talk to us first, if any of these is true. ${reasons.join(" ")}`,
    },
  ];
}

export function staffFaq(member: StaffMember): FaqEntry {
  const { id, name, title, credentials, license, bio, sample } = member;
  const parts = name.split(/[\s,]+/);
  const held = license && `California license: ${license.type}, number ${license.number}.`;
  return {
    ...PLAIN,
    question: `Who is ${name}?`,
    answer: [`${name} (${credentials}) is our ${title}.`, bio, held].filter(Boolean).join(" "),
    category: "Our Team",
    link: { label: `Meet ${name}`, url: `${paths.team}#${id}` },
    keywords: [name, ...parts, `who is the ${title}`],
    alsoAsked: parts.flatMap((part) => [`does ${part} work there`, `can I book with ${part}`]),
    sample,
  };
}
