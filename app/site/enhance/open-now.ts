import type { Schedule } from "#app/catalog/opening/schedule.ts";
import { describeStatus } from "#app/catalog/opening/status.ts";

const MINUTE_MS = 60_000;

export function showOpenNow(): void {
  update();
  // A phone stops the timers of a tab that is out of sight.
  document.addEventListener("visibilitychange", update);
  const atNextMinute = (): void => {
    setTimeout(
      () => {
        update();
        atNextMinute();
      },
      MINUTE_MS - (Date.now() % MINUTE_MS),
    );
  };
  atNextMinute();
}

function update(): void {
  for (const element of document.querySelectorAll<HTMLElement>("[data-schedule]")) {
    // oxlint-disable-next-line typescript/no-unsafe-assignment -- OpenNow wrote it from this type
    const schedule: Schedule = JSON.parse(element.dataset.schedule ?? "");
    const { isOpen, text } = describeStatus(schedule, Date.now());
    element.dataset.open = String(isOpen);
    // React keeps a reference to the text node.
    if (element.firstChild) element.firstChild.nodeValue = text;
  }
}
