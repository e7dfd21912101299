import type { ReactElement } from "react";
import { paths } from "#app/catalog/paths.ts";
import type { Service } from "#app/catalog/schemas/service.ts";
import { useSmsUrl } from "#app/site/contact-links.tsx";
import { askAbout } from "#app/site/contact-urls.ts";
import { ArrowLink } from "#app/ui/arrow-link.ts";
import { JumpLinks } from "./jump-links.tsx";

interface ServiceTopBarProps {
  service: Service;
  hasQuestions: boolean;
}

export function ServiceTopBar({ service, hasQuestions }: ServiceTopBarProps): ReactElement {
  return (
    <>
      <ArrowLink back href={`${paths.services}#${service.slug}`}>
        Back to Services
      </ArrowLink>
      <JumpLinks place="bar" service={service} hasQuestions={hasQuestions} />
      <ArrowLink href={useSmsUrl(askAbout(service.textTopic))}>Text Me Now</ArrowLink>
    </>
  );
}
