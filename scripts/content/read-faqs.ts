import { findInexactPrice } from "#app/catalog/exact-price.ts";
import { paths } from "#app/catalog/paths.ts";
import {
  type Faq,
  type FaqEntry,
  faqFileSchema,
  type LinkedFaq,
} from "#app/catalog/schemas/faq.ts";
import type { NotOffered } from "#app/catalog/schemas/not-offered.ts";
import type { Service } from "#app/catalog/schemas/service.ts";
import type { StaffMember } from "#app/catalog/schemas/team.ts";
import { doubtCategories } from "./faq-categories.ts";
import { notOfferedFaq, serviceFaqs, staffFaq } from "./generated-faqs.ts";
import { uniqueCheck } from "./references.ts";
import { slugify } from "./slugify.ts";
import type { Sources } from "./sources.ts";
import type { YamlFile } from "./yaml-file.ts";

const GENERATED_CATEGORIES = ["Our Team", "Not on Our Menu"];

export function readFaqs(sources: Sources): FaqEntry[] {
  const { folder, open, isService, figures } = sources;
  const isNewQuestion = uniqueCheck("is asked twice. Reword or remove one of the two.", slugify);
  const isFreePlace = uniqueCheck("is another popular question's place. Use a free number.");
  const files = folder.yamlIn("faqs");

  const faqs = files.flatMap((file) => {
    const fallenBack = fallBack(file, sources);
    const quotingSamples = file
      .values("*.answer")
      .filter(({ value }) => figures.quotesSample(value));
    const entries = open(file)
      .check("*.service", isService)
      .check("*.question", isNewQuestion)
      .check("*.popular", isFreePlace)
      .check("*.answer", (answer) => findInexactPrice(answer, "faq"))
      .parse(faqFileSchema);

    return (entries ?? []).flatMap((written, i) => {
      const { otherwise: _used, newCategory: _checked, keepIfHidden, ...entry } = written;
      if (isAboutHidden(sources, file, i, { ...entry, keepIfHidden })) return [];
      const isDeadLink =
        sources.hidden.isLinkedBy(entry.link?.url) ||
        (fallenBack.has(i) && entry.link?.url === paths.results);
      return {
        ...entry,
        link: isDeadLink ? undefined : entry.link,
        sample: quotingSamples.some(({ path }) => path[0] === i) || undefined,
      };
    });
  });
  checkCategories(files, sources);
  return faqs;
}

function checkCategories(files: YamlFile[], { folder, serviceFiles }: Sources): void {
  const uses = files.flatMap((file) => {
    const flagged = file.values("*.newCategory").filter(({ value }) => value === "true");
    return file.values("*.category").map(({ value, path }) => ({
      file,
      path,
      category: value,
      isNew: flagged.some((flag) => flag.path[0] === path[0]),
    }));
  });
  // A treatment's name is a natural topic for its first FAQ, and needs no note.
  const services = serviceFiles.flatMap((file) => file.values("name")).map(({ value }) => value);
  for (const { use, isSlip, message } of doubtCategories(uses, GENERATED_CATEGORIES)) {
    if (isSlip) use.file.report(use.path, message);
    else if (!services.includes(use.category))
      folder.notes.push(use.file.locate(use.path, message));
  }
}

/** Puts `otherwise` in place of each answer that quotes what the owner has not given. */
function fallBack(file: YamlFile, { figures }: Sources): Set<PropertyKey | undefined> {
  const others = new Map(file.values("*.otherwise").map(({ value, path }) => [path[0], value]));
  const replaced = new Set<PropertyKey | undefined>();
  file.rewriteText((text, [place, field]) => {
    const otherwise = field === "answer" && figures.quotesNotGiven(text) && others.get(place);
    if (otherwise) replaced.add(place);
    return otherwise || text;
  });
  return replaced;
}

/**
 * An answer that names a hidden service usually suggests it. Safety advice and another service's
 * own answers stay, since they hold for someone who had it here before, or has it elsewhere.
 */
function isAboutHidden(
  { hidden }: Sources,
  file: YamlFile,
  place: number,
  { question, answer, category, service, keepIfHidden }: FaqEntry & { keepIfHidden: boolean },
): boolean {
  if (hidden.has(service)) return true;
  if (keepIfHidden) return false;
  const isAdvice = service !== undefined || /safety/i.test(category) || answer.includes("911");
  return hidden.leavesOut(
    file,
    [place],
    isAdvice ? [question, category] : [question, category, answer],
  );
}

interface OtherContent {
  notOffered: NotOffered[];
  services: Service[];
  team: StaffMember[];
}

/**
 * Adds the FAQs that other content gives. Gives each answer its own address, and a link onward to
 * its service when it names no other.
 */
export function linkFaqs(
  entries: FaqEntry[],
  { notOffered, services, team }: OtherContent,
): LinkedFaq[] {
  const generated = [
    ...services
      .filter(({ slug }) => !entries.some(({ service }) => service === slug))
      .flatMap(serviceFaqs),
    ...team.map(staffFaq),
    ...notOffered.map((treatment) => notOfferedFaq(treatment, services)),
  ];
  const linked = [...entries, ...generated].map((entry) => {
    const id = slugify(entry.question);
    const topic = slugify(entry.category);
    const service = services.find(({ slug }) => slug === entry.service);
    return {
      ...entry,
      id,
      topic,
      url: `${paths.faq}?topic=${encodeURIComponent(topic)}#${encodeURIComponent(id)}`,
      link: entry.link ?? (service && { label: `More about ${service.name}`, url: service.path }),
    };
  });
  // The owner's own answer to a question comes first, and so wins.
  return linked.filter((faq) => linked.find(({ id }) => id === faq.id) === faq);
}

export function withoutPhrasings({ alsoAsked: _searchedOnly, ...faq }: LinkedFaq): Faq {
  return faq;
}
