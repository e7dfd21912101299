import { finderTable } from "#app/catalog/finder.server.ts";
import type { Image } from "#app/catalog/image.ts";
import { hasVitaminA } from "#app/catalog/products.server.ts";
import type { Concern, FinderTable, Priority } from "#app/catalog/schemas/finder.ts";
import type { TreatmentPrice } from "#app/catalog/schemas/treatment-prices.ts";
import { getService } from "#app/catalog/services.server.ts";
import type { Bookable } from "#app/site/contact-links.tsx";
import { readAnswers } from "./answers.ts";
import { type Choice, makePlan, type Plan } from "./plan.ts";

const PRICES_SHOWN = 3;

export type Option = Pick<Concern, "id" | "label" | "hint">;

export interface PlanCard extends Choice, Omit<FinderTable["treatments"][string], "service"> {
  image: Image;
  path: string;
  isInjection: boolean;
  prices: TreatmentPrice[];
  booking: Bookable;
  downtime: string | undefined;
  whoShouldWait: string[];
  skincare: string[];
}

export interface PlanView {
  step: 3;
  concern: Option;
  priority: Option;
  isUrgent: boolean;
  injectionsLast: Plan["injectionsLast"];
  cards: PlanCard[];
  elsewhere: Concern["elsewhere"];
}

export type FinderView =
  | { step: 1; options: Option[]; chosen: string | undefined; priority: string | undefined }
  | { step: 2; options: Option[]; chosen: string | undefined; concern: Option }
  | PlanView;

const toOption = ({ id, label, hint }: Option): Option => ({ id, label, hint });

export function loadFinder(params: URLSearchParams): FinderView {
  const answers = readAnswers(params, finderTable);
  if (answers.step === 1) {
    return {
      step: 1,
      options: finderTable.concerns.map(toOption),
      chosen: answers.concern?.id,
      priority: answers.priority?.id,
    };
  }
  if (answers.step === 2) {
    const options = finderTable.priorities.map(toOption);
    return { step: 2, options, chosen: answers.priority?.id, concern: toOption(answers.concern) };
  }
  return viewPlan(answers.concern, answers.priority);
}

function viewPlan(concern: Concern, priority: Priority): PlanView {
  const { isUrgent, injectionsLast, choices } = makePlan(
    finderTable,
    concern,
    priority,
    isInjection,
  );
  return {
    step: 3,
    concern: toOption(concern),
    priority: toOption(priority),
    isUrgent,
    injectionsLast,
    cards: choices.map(toCard),
    elsewhere: concern.elsewhere,
  };
}

function isInjection(key: string): boolean {
  const treatment = finderTable.treatments[key];
  return treatment !== undefined && getService(treatment.service).injectable;
}

function toCard(choice: Choice): PlanCard {
  const treatment = finderTable.treatments[choice.treatment];
  if (!treatment) throw new Error(`The finder has no treatment "${choice.treatment}".`);
  const { slug, bookingUrl, image, path, injectable, prices, facts, whoShouldWait, products } =
    getService(treatment.service);
  return {
    ...choice,
    ...treatment,
    image,
    path,
    isInjection: injectable,
    prices: prices.slice(0, PRICES_SHOWN),
    booking: { slug, bookingUrl },
    downtime: facts.downtime,
    whoShouldWait,
    skincare: products.map(({ name }) =>
      hasVitaminA(name) ? `${name} (not if pregnant or nursing)` : name,
    ),
  };
}
