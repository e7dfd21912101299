import { compileSearch } from "#app/features/search/compile-search.ts";
import { createSearch } from "#app/features/search/create-search.ts";
import type { SearchContent } from "#app/features/search/engine/index/content.ts";
import { openFolder } from "#scripts/content/disk-folder.ts";
import { readWording } from "#scripts/content/read-search.ts";

type Entry = SearchContent["faqs"][number];

export function faq(question: string, answer: string, more: Partial<Entry> = {}): Entry {
  return { question, answer, category: "General", keywords: [], url: `/faq#${question}`, ...more };
}

export function service(slug: string, name: string, shortDesc: string, more = {}) {
  const path = `/services/${slug}`;
  return { slug, name, shortDesc, alsoKnownAs: [], comingSoon: false, prices: [], path, ...more };
}

const toxin = { service: "toxin" };
const fillers = { service: "fillers" };

export const content: SearchContent = {
  faqs: [
    faq("How long does Botox last?", "Some months.", toxin),
    faq("What is Botox?", "A Botox-type injection relaxes a muscle.", toxin),
    faq("Does Botox hurt?", "It is a pinch.", toxin),
    faq("What are the side effects of Botox?", "A headache is possible.", toxin),
    faq("How much swelling follows filler?", "It can last a long weekend.", fillers),
    faq("How long do fillers last?", "Many months.", fillers),
    faq("Is there downtime after threads?", "A few days.", { service: "threads" }),
    faq("What is in a B-12 shot?", "A vitamin.", { service: "micb12" }),
    faq("Can you treat spider veins?", "Often."),
    faq("How much do treatments cost?", "It varies.", {
      link: { label: "Prices", url: "/prices" },
    }),
    faq("Do you take insurance?", "Ask us.", { keywords: ["superbill"] }),
    faq("How old must I be?", "An adult."),
    faq("How do I buy products?", "At the desk."),
    faq("Which symptoms are an emergency?", "Trouble breathing is one."),
  ],
  services: [
    service("toxin", "Toxin Injections", "Softens wrinkles."),
    service("fillers", "Dermal Fillers", "Adds volume.", {
      warningSigns: { emergency: ["Skin that turns white"], sameDay: ["A warm lump"] },
    }),
    service("threads", "PDO Threads", "Lifts."),
    service("micb12", "MIC B-12 Injections", "A quick shot."),
  ],
  notOffered: [],
  hidden: [],
  hasSampleMenu: false,
  products: [
    { name: "Dew & Mist", category: "Dry Skin & Hydration - Mists", price: "$30" },
    { name: "Dew & Mist", category: "Sensitive Skin & Calming - Mists", price: "$30" },
    { name: "Foam", category: "Acne & Blemish Control - Cleansers", price: "From $20" },
  ],
};

/** The shipped wording over a few FAQs, through JSON as in the build. */
export function searchOver(searched: SearchContent = content) {
  const folder = openFolder("content");
  const wording = readWording({ folder, isService: () => undefined });
  if (!wording) throw new Error(JSON.stringify(folder.problems));
  return createSearch(JSON.parse(JSON.stringify(compileSearch(wording, searched))), searched)
    .search;
}
