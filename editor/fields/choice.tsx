import type { CustomFieldControlProps } from "@sveltia/cms";
import { type ReactElement, useState } from "react";
import { NOT_LOADED, useSnapshot } from "../use-snapshot.ts";
import { listChoices } from "./choices.ts";

/** Cannot be a topic, which is never blank. */
const NEW_TOPIC = " ";

/** A treatment, product or topic, chosen from the phone's own list. */
export function Choice({ value, field, onChange }: CustomFieldControlProps): ReactElement {
  const { value: choices, hasFailed } = useSnapshot(listChoices);
  const [isNew, setNew] = useState(false);
  const among = String(field.get("among"));
  const label = String(field.get("label"));
  const chosen = typeof value === "string" ? value : "";
  if (hasFailed) return <p role="alert">{NOT_LOADED}</p>;
  if (isNew) {
    return (
      <input
        className="own"
        aria-label="New topic"
        autoFocus
        onChange={({ target }) => onChange(target.value)}
      />
    );
  }

  const options = (choices?.[among] ?? []).toSorted((a, b) => a.label.localeCompare(b.label));
  function choose(option: string): void {
    setNew(option === NEW_TOPIC);
    onChange(option.trim());
  }
  return (
    <select
      className="own"
      aria-label={label}
      value={chosen}
      disabled={!choices}
      onChange={({ target }) => choose(target.value)}
    >
      <option value="">None</option>
      {chosen && !options.some((option) => option.value === chosen) && <option>{chosen}</option>}
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
      {among === "category" && <option value={NEW_TOPIC}>A new topic…</option>}
    </select>
  );
}
