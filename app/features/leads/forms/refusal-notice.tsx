import type { ReactElement } from "react";
import { CallLink, TextLink } from "#app/site/contact-links.tsx";
import { Actions } from "#app/ui/button.ts";
import { Notice } from "#app/ui/notice.tsx";
import { type Refused, REFUSALS } from "../outcome.ts";

interface RefusalNoticeProps {
  status: Refused["status"];
  /** Prefills the text that the visitor can send instead. */
  textMessage: string;
}

/** A refusal always offers another way to reach us. */
export function RefusalNotice({ status, textMessage }: RefusalNoticeProps): ReactElement {
  return (
    <Notice tone="danger" title="Your request has not reached us">
      <p>{REFUSALS[status]} You can text or call us instead.</p>
      <Actions>
        <TextLink size="small" message={textMessage}>
          Text Us
        </TextLink>
        <CallLink size="small" />
      </Actions>
    </Notice>
  );
}
