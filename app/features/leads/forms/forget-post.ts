/** On the answer to a sent form, makes a reload fetch the page, where it would have sent it again. */
export function forgetPost(): void {
  if (document.querySelector("[data-sent]")) history.replaceState(history.state, "");
}
