import { type ReactElement, useState } from "react";
import type { SignOff } from "#app/catalog/schemas/sign-off.ts";
import type { Claim } from "#scripts/launch/claims.ts";
import { renderPack } from "#scripts/review/pack.ts";
import { type Part, type ReviewState, standingOf } from "#scripts/review/part.ts";
import { isReviewerName, signParts } from "#scripts/review/record.ts";

interface ClinicalReviewProps {
  clinicName: string;
  review: ReviewState;
  /** Those that the clinician has yet to confirm. */
  claims: Claim[];
  onChange: (signOff: SignOff) => void;
}

export function ClinicalReview({
  clinicName,
  review,
  claims,
  onChange,
}: ClinicalReviewProps): ReactElement {
  const { parts, signOff, today } = review;
  const [by, setBy] = useState("");
  const isSigned = (part: Part): boolean => standingOf(part, signOff, today).state === "signed";
  const unread = parts.filter((part) => !isSigned(part));

  function toggle(part: Part): void {
    const signed = signParts({
      signOff,
      parts,
      chosen: [part],
      review: { by: by.trim(), on: today },
    });
    if (isSigned(part)) delete signed[part.id];
    // Its parts now stand for any review of a whole area.
    onChange({ signed, reviewed: undefined });
  }

  function openPack(): void {
    const page = renderPack({
      clinicName,
      today,
      parts: unread.length > 0 ? unread : parts,
      claims,
    });
    window.open(URL.createObjectURL(new Blob([page], { type: "text/html" })));
  }

  return (
    <details>
      <summary>
        For the clinician: {unread.length} of {parts.length} parts to read
      </summary>
      <button type="button" onClick={openPack}>
        Open the review pack
      </button>
      <label>
        Who read it? Give a name and degree, then tick each part.
        <input
          autoComplete="off"
          placeholder="Pat Lee, MD"
          onChange={({ target }) => setBy(target.value)}
        />
      </label>
      {parts.map((part) => {
        const { state, review: last } = standingOf(part, signOff, today);
        return (
          <label key={part.id} className="tick">
            <input
              type="checkbox"
              checked={state === "signed"}
              disabled={state !== "signed" && !isReviewerName(by)}
              onChange={() => toggle(part)}
            />
            <span>
              {part.title}{" "}
              {last && (
                <small>
                  {state === "changed" ? "Changed since" : "Read by"} {last.by}, {last.on}
                </small>
              )}
            </span>
          </label>
        );
      })}
    </details>
  );
}
