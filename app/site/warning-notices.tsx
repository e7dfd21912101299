import type { ReactElement } from "react";
import type { WarningSigns } from "#app/catalog/schemas/service.ts";
import { BulletList } from "#app/ui/lists.tsx";
import { Notice } from "#app/ui/notice.tsx";

/** Two notices, for a parent to lay out. */
export function WarningNotices({ emergency, sameDay }: WarningSigns): ReactElement {
  return (
    <>
      <Notice tone="danger" title="Call 911 or go to an emergency room for">
        <BulletList items={emergency} compact />
      </Notice>
      <Notice tone="caution" title="Call us the same day for">
        <BulletList items={sameDay} compact />
      </Notice>
    </>
  );
}
