import type { MetaDescriptor } from "react-router";
import { clinic, visit } from "#app/catalog/clinic.ts";
import { type Period, periodsOf } from "#app/catalog/opening/schedule.ts";
import { WEEKDAYS } from "#app/catalog/opening/wording.ts";
import { paths } from "#app/catalog/paths.ts";
import type { PageInfo } from "#app/catalog/schemas/page.ts";
import { directionsUrls, phoneNumber } from "./contact-urls.ts";
import { absoluteUrl, structuredData } from "./meta.ts";

/** The clinic, as other structured data refers to it. */
export const PROVIDER = {
  "@type": ["LocalBusiness", "MedicalBusiness"],
  "@id": absoluteUrl("/#clinic"),
  name: clinic.name,
  url: absoluteUrl(paths.home),
  telephone: phoneNumber,
  address: {
    "@type": "PostalAddress",
    streetAddress: clinic.address.street,
    addressLocality: clinic.address.town,
    addressRegion: clinic.address.state,
    postalCode: clinic.address.zip,
    addressCountry: "US",
  },
};

/** Reviews and staff stay out: a business's own reviews earn no stars, and samples must not spread. */
export function localBusiness({ description, socialImage }: PageInfo): MetaDescriptor {
  return structuredData({
    ...PROVIDER,
    description,
    image: absoluteUrl(socialImage),
    email: clinic.email,
    hasMap: directionsUrls.google,
    ...(!visit.sample && describeVisit()),
  });
}

function describeVisit(): Record<string, unknown> {
  const { schedule, closures, coordinates, profiles } = visit;
  const usual = (schedule?.week ?? []).flatMap((hours, i) =>
    periodsOf(hours).map((period) => ({ ...specify(period), dayOfWeek: WEEKDAYS[i] })),
  );
  // Opening and closing at midnight is how Google is told of a closed day.
  const special = closures.flatMap(({ from, to, hours }) => {
    const periods: Period[] = hours.length === 0 ? [[0, 0]] : periodsOf(hours);
    return periods.map((period) => ({ ...specify(period), validFrom: from, validThrough: to }));
  });
  return {
    ...(usual.length > 0 && { openingHoursSpecification: usual }),
    ...(special.length > 0 && { specialOpeningHoursSpecification: special }),
    ...(coordinates && { geo: { "@type": "GeoCoordinates", ...coordinates } }),
    ...(profiles.length > 0 && { sameAs: profiles.map(({ url }) => url) }),
  };
}

function specify(period: Period): Record<string, string | undefined> {
  const [opens, closes] = period.map((minute) =>
    new Date(minute * 60_000).toISOString().slice(11, 16),
  );
  return { "@type": "OpeningHoursSpecification", opens, closes };
}
