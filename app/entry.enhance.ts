// The one script of a reading page, which tools load too. Each module improves HTML that already works.
import { adaptTextLinks } from "#app/site/enhance/text-links.ts";

adaptTextLinks();
