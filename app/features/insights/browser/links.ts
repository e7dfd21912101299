/** Listens on the document, so it also hears links that React draws later. */
export function onLink(events: string[], listener: (link: HTMLAnchorElement) => void): void {
  function onEvent(event: Event): void {
    const isRightClick =
      event instanceof MouseEvent && event.type === "auxclick" && event.button > 1;
    const link = event.target instanceof Element && event.target.closest("a");
    if (link && !isRightClick) listener(link);
  }
  for (const type of events) document.addEventListener(type, onEvent, { capture: true });
}
