// The one script of a reading page, which tools load too. Each module improves HTML that already works.
import { apiPaths } from "#app/catalog/paths.ts";
import { sendBeacons } from "#app/features/insights/browser/beacons.ts";
import { tagBookingLinks } from "#app/features/insights/browser/booking-tags.ts";
import { currentVisit } from "#app/features/insights/browser/visit.ts";
import { adaptTextLinks } from "#app/site/enhance/text-links.ts";

adaptTextLinks();

const visit = currentVisit();
tagBookingLinks(visit.tags);
sendBeacons(apiPaths.count, visit);
