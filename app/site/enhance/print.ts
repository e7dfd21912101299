/** A print button does nothing without script, so it is disabled until now. */
export function enablePrintButtons(): void {
  for (const button of document.querySelectorAll<HTMLButtonElement>("button[data-print]")) {
    button.disabled = false;
    button.addEventListener("click", () => window.print());
  }
}
