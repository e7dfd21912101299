import { useEffect, useState } from "react";

const DELAY_MS = 1000;
export const FADE_MS = 300;
const CLOSED_KEY = "offer-closed";

type Phase = "hidden" | "visible" | "closing" | "removed";

/**
 * Appears a second after the page loads. Once closed, it stays closed while the tab is open.
 * It also goes at `endsAt`, since a tab can stay open for days.
 */
export function usePopup(endsAt = Infinity): { phase: Phase; close: () => void } {
  const [phase, setPhase] = useState<Phase>("hidden");

  useEffect(() => {
    if (wasClosed()) return undefined;
    let timer: number | undefined;
    const start = (): void => {
      timer = window.setTimeout(
        () => setPhase(Date.now() < endsAt ? "visible" : "removed"),
        DELAY_MS - timeSinceLoad(),
      );
    };
    if (document.readyState === "complete") start();
    else window.addEventListener("load", start);
    return () => {
      window.removeEventListener("load", start);
      clearTimeout(timer);
    };
  }, [endsAt]);

  useEffect(() => {
    if (phase !== "visible" || endsAt === Infinity) return undefined;
    // One long timer would stand still while a phone sleeps.
    const timer = setInterval(() => Date.now() >= endsAt && setPhase("removed"), 1000);
    return () => clearInterval(timer);
  }, [phase, endsAt]);

  useEffect(() => {
    if (phase !== "closing") return undefined;
    rememberClosed();
    const timer = setTimeout(() => setPhase("removed"), FADE_MS);
    return () => clearTimeout(timer);
  }, [phase]);

  return { phase, close: () => setPhase((last) => (last === "visible" ? "closing" : last)) };
}

/** Hydration can finish after the load event, and the second is counted from the event. */
function timeSinceLoad(): number {
  const [entry] = performance.getEntriesByType("navigation");
  const loadedAt = entry instanceof PerformanceNavigationTiming ? entry.loadEventStart : 0;
  return loadedAt > 0 ? performance.now() - loadedAt : 0;
}

function wasClosed(): boolean {
  try {
    return sessionStorage.getItem(CLOSED_KEY) !== null;
  } catch {
    return false;
  }
}

function rememberClosed(): void {
  try {
    sessionStorage.setItem(CLOSED_KEY, "yes");
  } catch {
    // With storage blocked it still closes, though only for this page.
  }
}
