import type { z } from "zod";
import { acneSchema } from "#app/catalog/schemas/acne.ts";
import { checkerPageSchema } from "#app/catalog/schemas/checker-page.ts";
import { clinicSchema } from "#app/catalog/schemas/clinic.ts";
import { faqFileSchema } from "#app/catalog/schemas/faq.ts";
import { finderSchema } from "#app/catalog/schemas/finder.ts";
import { homeSchema, reviewsSchema } from "#app/catalog/schemas/home.ts";
import { notOfferedSchema } from "#app/catalog/schemas/not-offered.ts";
import { pagesSchema } from "#app/catalog/schemas/page.ts";
import { policiesSchema } from "#app/catalog/schemas/policies.ts";
import {
  osmosisSchema,
  priceGuideSchema,
  productNamesSchema,
} from "#app/catalog/schemas/price-guide.ts";
import { promoSchema } from "#app/catalog/schemas/promo.ts";
import { resultsSchema } from "#app/catalog/schemas/results.ts";
import { serviceGroupsSchema, serviceSchema } from "#app/catalog/schemas/service.ts";
import { teamSchema } from "#app/catalog/schemas/team.ts";
import { treatmentPricesSchema } from "#app/catalog/schemas/treatment-prices.ts";
import { visitSchema } from "#app/catalog/schemas/visit.ts";

export interface Form {
  name: string;
  label: string;
  /** In the content folder. One that ends in "/" is a folder of files with the same form. */
  file: string;
  /** Without one, the file has a field of its own in editor/fields, under the form's name. */
  schema?: z.ZodType;
  /** One of Material Symbols. */
  icon: string;
}

/** The editor's first screen. */
export const JOBS: Form[] = [
  { name: "promo", label: "Promo", file: "promo.yaml", schema: promoSchema, icon: "sell" },
  {
    name: "prices",
    label: "Treatment prices",
    file: "treatment-prices.yaml",
    schema: treatmentPricesSchema,
    icon: "payments",
  },
  {
    name: "visit",
    label: "Hours and parking",
    file: "visit.yaml",
    schema: visitSchema,
    icon: "schedule",
  },
  { name: "products", label: "Product prices", file: "products.csv", icon: "table" },
  { name: "faqs", label: "FAQs", file: "faqs/", schema: faqFileSchema, icon: "help" },
  { name: "team", label: "Staff", file: "team.yaml", schema: teamSchema, icon: "group" },
  { name: "reviews", label: "Reviews", file: "reviews.yaml", schema: reviewsSchema, icon: "star" },
  {
    name: "results",
    label: "Results",
    file: "results.yaml",
    schema: resultsSchema,
    icon: "compare",
  },
  {
    name: "pages",
    label: "Page photos and titles",
    file: "pages.yaml",
    schema: pagesSchema,
    icon: "image",
  },
  {
    name: "treatments",
    label: "Treatments",
    file: "services/",
    schema: serviceSchema,
    icon: "spa",
  },
  {
    name: "policies",
    label: "Policies",
    file: "policies.yaml",
    schema: policiesSchema,
    icon: "contract",
  },
  {
    name: "clinic",
    label: "Clinic details",
    file: "clinic.yaml",
    schema: clinicSchema,
    icon: "storefront",
  },
  { name: "checklist", label: "Launch checklist", file: "sign-off.yaml", icon: "checklist" },
];

/** Seldom changed, and so one tap further. */
export const OTHER_FORMS: Form[] = [
  { name: "home", label: "Home page words", file: "home.yaml", schema: homeSchema, icon: "home" },
  {
    name: "groups",
    label: "Order of treatments",
    file: "service-groups.yaml",
    schema: serviceGroupsSchema,
    icon: "sort",
  },
  {
    name: "not-offered",
    label: "What we do not offer",
    file: "not-offered.yaml",
    schema: notOfferedSchema,
    icon: "block",
  },
  {
    name: "acne",
    label: "Acne packages",
    file: "acne.yaml",
    schema: acneSchema,
    icon: "inventory_2",
  },
  {
    name: "osmosis",
    label: "Osmosis page",
    file: "osmosis.yaml",
    schema: osmosisSchema,
    icon: "soap",
  },
  {
    name: "guide",
    label: "Price guide details",
    file: "price-guide.yaml",
    schema: priceGuideSchema,
    icon: "event",
  },
  {
    name: "names",
    label: "Products ever sold",
    file: "product-names.yaml",
    schema: productNamesSchema,
    icon: "history",
  },
  {
    name: "finder",
    label: "Treatment Finder",
    file: "finder.yaml",
    schema: finderSchema,
    icon: "quiz",
  },
  {
    name: "checker",
    label: "Safety checker page",
    file: "checker.yaml",
    schema: checkerPageSchema,
    icon: "search",
  },
];

export const FORMS = [...JOBS, ...OTHER_FORMS];

export function formOf(file: string): Form | undefined {
  return FORMS.find((form) =>
    form.file.endsWith("/") ? file.startsWith(form.file) : file === form.file,
  );
}
