import type { MetaDescriptor } from "react-router";
import { paths } from "#app/catalog/paths.ts";
import type { Service } from "#app/catalog/schemas/service.ts";
import { PROVIDER } from "#app/site/local-business.ts";
import { absoluteUrl, pageMeta, structuredData } from "#app/site/meta.ts";
import { toOffers } from "#app/site/offers.ts";

export function serviceMeta(service: Service): MetaDescriptor[] {
  const parents = [{ title: "All Services", path: paths.services }];
  return [
    ...pageMeta(service, parents, service.name),
    describeService(service),
    ...(service.howTo ? [howTo(service)] : []),
  ];
}

function describeService({ name, description, path, prices, comingSoon }: Service): MetaDescriptor {
  const offers = comingSoon ? [] : toOffers(prices, path);
  return structuredData({
    "@type": "Service",
    name,
    description,
    url: absoluteUrl(path),
    provider: PROVIDER,
    ...(offers.length > 0 && { offers }),
  });
}

function howTo({ name, description, visitSteps }: Service): MetaDescriptor {
  return structuredData({
    "@type": "HowTo",
    name: `What happens at a ${name} visit`,
    description,
    step: visitSteps.map((step, i) => ({
      "@type": "HowToStep",
      position: i + 1,
      name: step.title,
      text: step.description,
    })),
  });
}
