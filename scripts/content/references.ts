import { aftercarePath, aliases, paths, servicePath } from "#app/catalog/paths.ts";
import { didYouMean } from "./suggest.ts";
import type { Check } from "./yaml-file.ts";

export function oneOf(known: Iterable<string>, fault: string, mend: string): Check {
  const choices = new Set(known);
  const check: Check = (value) =>
    choices.has(value)
      ? undefined
      : `"${value}" ${fault}.${didYouMean(value, choices) || ` ${mend}`}`;
  return Object.assign(check, { isChoice: true });
}

export function serviceCheck(slugs: string[]): Check {
  return oneOf(
    slugs,
    "is not a service",
    "Use the name of a file in content/services, less .yaml.",
  );
}

export function productCheck(names: string[]): Check {
  return oneOf(names, "is not in products.csv", "Add it there, or name another product.");
}

/** Links to other sites are left to the schema: the build makes no network request. */
export function linkCheck(slugs: string[]): Check {
  const pages = [
    ...Object.values(paths),
    ...Object.values(aliases),
    ...slugs.map(servicePath),
    ...slugs.map(aftercarePath),
  ];
  const isPage = oneOf(
    pages,
    "is not a page of this site",
    "Copy the path from the page's address.",
  );
  return (url) => (url.startsWith("/") ? isPage(url.replace(/[?#].*/, "")) : undefined);
}

/** Refuses a value that an earlier call has seen. */
export function uniqueCheck(fault: string, keyOf = (value: string): string => value): Check {
  const seen = new Set<string>();
  return (value) => {
    const key = keyOf(value);
    if (seen.has(key)) return `"${value}" ${fault}`;
    seen.add(key);
    return undefined;
  };
}
