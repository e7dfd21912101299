import type { Image } from "./image.ts";
import type { ServiceFacts } from "./schemas/service.ts";

/** As much of a service as its card and the comparison table show. */
export interface ServiceSummary {
  id: string;
  name: string;
  shortDesc: string;
  image: Image;
  link: string;
  featured: boolean;
  comingSoon: boolean;
  facts: Pick<ServiceFacts, "visit" | "downtime" | "lasts" | "cost">;
  price: string | undefined;
}
