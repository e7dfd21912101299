import type { ReactElement } from "react";
import { hasSampleMenu } from "#app/catalog/clinic.ts";
import { Tag } from "#app/ui/text.ts";

/** Marks made-up content that stands in for the clinic's own. */
export function SampleTag(): ReactElement {
  return <Tag look="dashed">Sample</Tag>;
}

/** Stands beside a treatment's price, for as long as the prices are made up. */
export function SamplePriceTag(): ReactElement | null {
  return hasSampleMenu ? <SampleTag /> : null;
}
