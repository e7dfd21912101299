import { index, route, type RouteConfig } from "@react-router/dev/routes";
import { aftercarePath, aliases, apiPaths, paths, servicePath } from "./catalog/paths.ts";

export default [
  index("routes/home.tsx"),
  route(aliases.home, "routes/home.tsx", { id: "home-alias" }),
  route(paths.services, "routes/all-services.tsx"),
  route(servicePath(":slug"), "routes/service.tsx"),
  route(servicePath("glo2facial"), "routes/service.tsx", { id: "glo2facial" }),
  route(paths.finder, "routes/quiz.tsx"),
  route(paths.checker, "routes/product-search.tsx"),
  route(paths.osmosis, "routes/osmosis.tsx"),
  route(paths.priceGuide, "routes/price-guide.tsx"),
  route(paths.acne, "routes/acne.tsx"),
  route(paths.teenAcne, "routes/teen-acne.tsx"),
  route(aliases.teenAcne, "routes/teen-acne.tsx", { id: "teen-acne-alias" }),
  route(paths.brochure, "routes/brochure.tsx"),
  route(paths.faq, "routes/faq.tsx"),
  route(paths.pricing, "routes/pricing.tsx"),
  route(paths.team, "routes/team.tsx"),
  route(paths.policies, "routes/policies.tsx"),
  route(paths.results, "routes/results.tsx"),
  route(aftercarePath(":slug"), "routes/aftercare.tsx"),
  route(paths.contact, "routes/contact.tsx"),
  route(paths.privacy, "routes/privacy.tsx"),

  route(apiPaths.search, "routes/api.search-faq.ts"),
  route(apiPaths.analyze, "routes/api.analyze-product.ts"),
  route(apiPaths.products, "routes/api.products.ts"),
  route(apiPaths.health, "routes/api.health.ts"),
  route(apiPaths.count, "routes/api.count.ts"),
  route("/sitemap.xml", "routes/sitemap.ts"),
  route("/robots.txt", "routes/robots.ts"),
] satisfies RouteConfig;
