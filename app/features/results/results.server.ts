import { results } from "#app/catalog/results.server.ts";
import type { ResultPair } from "#app/catalog/schemas/results.ts";
import { services } from "#app/catalog/services.server.ts";

export interface ResultGroup {
  slug: string;
  name: string;
  path: string;
  pairs: ResultPair[];
}

export function groupResults(): ResultGroup[] {
  return services.flatMap(({ slug, name, path }) => {
    const pairs = results.filter(({ service }) => service === slug);
    return pairs.length > 0 ? [{ slug, name, path, pairs }] : [];
  });
}
