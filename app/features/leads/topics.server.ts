import { services } from "#app/catalog/services.server.ts";
import type { Topic } from "./lead.ts";

export const topics: Topic[] = services
  .map(({ slug, name, comingSoon }) => ({ slug, name, comingSoon }))
  .toSorted((a, b) => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1));
