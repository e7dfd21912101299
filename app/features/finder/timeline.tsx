import { CircleAlert, CircleCheck, CircleX } from "lucide-react";
import { type ReactElement, useState } from "react";
import { clinicDay } from "#app/catalog/clinic-time.ts";
import type { Settling } from "#app/catalog/schemas/finder.ts";
import { Field, Input } from "#app/ui/field.tsx";
import { Stack } from "#app/ui/layout.ts";
import { plural } from "#app/ui/plural.ts";
import { styled } from "#app/ui/styled.ts";
import { Text } from "#app/ui/text.ts";
import { useEarlyInput } from "#app/ui/use-early-input.ts";
import { daysBetween, formatDay, readiness } from "./event-dates.ts";
import type { PlanCard } from "./finder.server.ts";

const FURTHEST_DAYS = 5 * 365;

const NeedsScript = styled("div", {
  base: { display: "grid", gap: 4, "@media (scripting: none)": { display: "none" } },
});

const Row = styled("li", {
  base: {
    display: "grid",
    gap: 1,
    textStyle: "small",
    "& > p": { display: "flex", flexWrap: "wrap", justifyContent: "space-between", columnGap: 3 },
    "& > p > span": {
      display: "flex",
      alignItems: "center",
      gap: 1,
      fontWeight: 600,
      color: "var(--tone)",
    },
    "& svg": { boxSize: "1.1em" },
    "& > small": { textStyle: "fine", color: "soft" },
    // The bar is the time that the treatment needs, and the upright line is the event.
    "& > div": {
      position: "relative",
      forcedColorAdjust: "none",
      height: "0.5rem",
      borderRadius: "pill",
      backgroundImage:
        "linear-gradient(90deg, var(--tone) max(var(--needs), 0.5rem), {colors.line} 0)",
      "@media (forced-colors: active)": { "--tone": "Highlight", outline: "1px solid CanvasText" },
      _after: {
        content: '""',
        position: "absolute",
        insetBlock: "-0.25rem",
        left: "var(--event)",
        borderLeft: "2px solid",
        "@media (forced-colors: active)": { color: "CanvasText" },
      },
    },
  },
  variants: {
    state: {
      settled: { "--tone": "{colors.forest}" },
      borderline: { "--tone": "{colors.amber}" },
      "too close": { "--tone": "{colors.danger}" },
    },
  },
});

const VERDICTS = {
  settled: { Icon: CircleCheck, label: "Time to settle" },
  borderline: { Icon: CircleAlert, label: "Cutting it close" },
  "too close": { Icon: CircleX, label: "Too close" },
};

interface TimelineProps {
  cards: PlanCard[];
  /** Hears the event's day in words, or nothing once it is cleared. */
  onDate: (day: string) => void;
}

export function Timeline({ cards, onDate }: TimelineProps): ReactElement {
  const [event, setEvent] = useState<{ day: string; daysLeft: number }>();
  const input = useEarlyInput<HTMLInputElement>(({ value }) => value && pick(value));

  function pick(day: string): void {
    const daysLeft = daysBetween(clinicDay(Date.now()), day);
    // While the year is being typed, the browser reports the years 2, 20 and 202.
    const isWhole = /^[1-9]\d{3}-/.test(day);
    setEvent(isWhole ? { day, daysLeft } : undefined);
    onDate(isWhole && !problemWith(daysLeft) ? formatDay(day) : "");
  }

  const problem = event && problemWith(event.daysLeft);
  const span = Math.max(
    event?.daysLeft ?? 0,
    ...cards.map((card) => card.settles?.maxDays ?? 0),
    1,
  );
  return (
    <NeedsScript>
      <Field label="Event date (optional)" hint="See what has time to settle." error={problem}>
        {(control) => (
          <Input
            {...control}
            ref={input}
            type="date"
            onChange={({ target }) => pick(target.value)}
          />
        )}
      </Field>
      <Stack role="status">
        {event && !problem && (
          <>
            <Text size="small" strong>
              Your event is{" "}
              <b>{event.daysLeft === 0 ? "today" : `in ${plural(event.daysLeft, "day")}`}</b>. If
              you were treated today:
            </Text>
            <Stack as="ul" aria-label="Timeline">
              {cards.map(
                ({ name, settles }) =>
                  settles && (
                    <Track key={name} name={name} settles={settles} span={span} {...event} />
                  ),
              )}
            </Stack>
          </>
        )}
      </Stack>
    </NeedsScript>
  );
}

function problemWith(daysLeft: number): string | undefined {
  if (daysLeft < 0) return "That date has passed. Choose today or a later day.";
  return daysLeft > FURTHEST_DAYS ? "That is years away. Check the year." : undefined;
}

interface TrackProps {
  name: string;
  settles: Settling;
  day: string;
  daysLeft: number;
  /** The days that the full width stands for. */
  span: number;
}

function Track({ name, settles, day, daysLeft, span }: TrackProps): ReactElement {
  const state = readiness(settles, daysLeft);
  const { Icon, label } = VERDICTS[state];
  const share = (days: number): string => `${(days / span) * 100}%`;
  const advice = state === "settled" ? ` Have it by ${formatDay(day, -settles.maxDays)}.` : "";
  return (
    <Row state={state}>
      <p>
        <b>{name}</b>{" "}
        <span>
          <Icon /> {label}
        </span>
      </p>
      <div style={{ "--needs": share(settles.maxDays), "--event": share(daysLeft) }} />
      <small>
        {settles.maxDays === 0 ? "Shows right away." : `Needs ${settles.phrase}.${advice}`}
      </small>
    </Row>
  );
}
