import type { Service, ServiceFile } from "#app/catalog/schemas/service.ts";

const LONGEST = { shortDesc: 90, description: 170 };

/** The wording that a service's file may leave out, made from its name and description. */
export function withDefaultWording(
  file: Omit<ServiceFile, "hidden">,
): Pick<Service, "shortDesc" | "description" | "intro" | "textTopic" | "closing"> {
  const { name, description } = file;
  const [firstSentence = description] = description.split(/(?<=[.!?])\s+(?=[A-Z])/);
  return {
    shortDesc: file.shortDesc ?? shorten(firstSentence, LONGEST.shortDesc),
    description: shorten(description, LONGEST.description),
    intro: file.intro ?? description,
    textTopic: file.textTopic ?? name,
    closing: file.closing ?? {
      title: "Ask whether it suits you",
      text: "Tell us what you would like to change, and we will talk through the benefits and the risks.",
    },
  };
}

function shorten(text: string, longest: number): string {
  if (text.length <= longest) return text;
  return `${text.slice(0, longest).replace(/[\s,;:]+\S*$/, "")}…`;
}
