import type { Concern, FinderTable, Priority, Settling } from "#app/catalog/schemas/finder.ts";

export interface Choice {
  treatment: string;
  why: string;
  /** What someone with this concern must know about this treatment. */
  warning: string | undefined;
  settles: Settling | undefined;
}

export interface Plan {
  isUrgent: boolean;
  /** The urgent plan is the same for everyone, so this says when its injections are a poor fit. */
  injectionsLast: "declined" | "unsuited" | undefined;
  choices: Choice[];
}

export function makePlan(
  table: FinderTable,
  concern: Concern,
  priority: Priority,
  isInjection: (treatment: string) => boolean,
): Plan {
  const isUrgent = concern.urgent || priority.urgent;
  const injectionsLast = isUrgent ? whyInjectionsLast(concern, priority, isInjection) : undefined;
  const place = ({ treatment }: { treatment: string }): number =>
    Number(injectionsLast !== undefined && isInjection(treatment));
  const picks = isUrgent
    ? table.urgent.toSorted((a, b) => place(a) - place(b))
    : listTreatments(concern, priority, isInjection).map((treatment) => ({
        treatment,
        why: `${concern.why[treatment]} ${priority.why[treatment]}`,
        settles: undefined,
      }));
  return {
    isUrgent,
    injectionsLast,
    choices: picks.map((pick) => ({ ...pick, warning: concern.warnings[pick.treatment] })),
  };
}

/** A plan is empty when its treatments are all hidden. The concern's others then stand in. */
function listTreatments(
  concern: Concern,
  priority: Priority,
  isInjection: (treatment: string) => boolean,
): string[] {
  const planned = concern.plans[priority.id] ?? [];
  const others = Object.values(concern.plans)
    .flat()
    .filter((key) => priority.why[key] && !(priority.noInjections && isInjection(key)));
  return [...new Set(planned.length > 0 ? planned : others)];
}

function whyInjectionsLast(
  concern: Concern,
  priority: Priority,
  isInjection: (treatment: string) => boolean,
): Plan["injectionsLast"] {
  if (priority.noInjections) return "declined";
  return concern.urgent || Object.values(concern.plans).flat().some(isInjection)
    ? undefined
    : "unsuited";
}
