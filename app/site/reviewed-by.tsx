import type { ReactElement } from "react";
import { formatDay } from "#app/catalog/opening/wording.ts";
import type { Review } from "#app/catalog/schemas/sign-off.ts";
import { Text } from "#app/ui/text.ts";

export function ReviewedBy({ review }: { review: Review | undefined }): ReactElement | undefined {
  return (
    review && (
      <Text size="small">
        Reviewed by {review.by} on{" "}
        <time dateTime={review.on}>{formatDay(review.on, { dateStyle: "long" })}</time>.
      </Text>
    )
  );
}
