import { onLink } from "./links.ts";
import type { Visit } from "./visit.ts";

type Fields = Record<string, string>;

function isStaff(): boolean {
  try {
    return localStorage.getItem("staff") !== null;
  } catch {
    return false;
  }
}

function describeTap(link: HTMLAnchorElement): Fields | undefined {
  const treatment = link.dataset.book;
  if (treatment !== undefined) return { action: "book", treatment };

  // The footer has the clinic's number. A call to 911 or a helpline must never leave the device.
  const [, scheme, number] = /^(tel|sms):(\+\d+)/.exec(link.href) ?? [];
  if (!number || !document.querySelector(`footer a[href="tel:${number}"]`)) return undefined;
  return { action: scheme === "tel" ? "call" : "text" };
}

/** Only the finder's last step submits both answers with no `step` to go to. */
function describePlan(form: HTMLFormElement): Fields | undefined {
  const fields = new FormData(form);
  const [concern, priority] = [fields.get("concern"), fields.get("priority")];
  if (typeof concern !== "string" || typeof priority !== "string" || fields.has("step")) {
    return undefined;
  }
  return { action: "finder", concern, priority };
}

/** Reports this page's view, its Book, Call and Text taps, and each finished finder. */
export function sendBeacons(endpoint: string, { tags, referrer }: Visit): void {
  // Error pages and the desk have no canonical address, and an alias has its page's.
  const canonical = document.querySelector<HTMLLinkElement>("link[rel=canonical]");
  if (!canonical || Reflect.get(navigator, "globalPrivacyControl") || isStaff()) return;

  const page = new URL(canonical.href).pathname;
  const tag = (tags.get("utm_source") ?? "").slice(0, 100);
  const sent = new Set<string>();

  function send(fields: Fields | undefined): void {
    const body = String(new URLSearchParams({ ...fields, page, tag, referrer }));
    if (!fields || sent.has(body)) return;
    sent.add(body);
    try {
      navigator.sendBeacon(endpoint, body);
    } catch {
      // Some blockers remove sendBeacon, or make it throw.
    }
  }

  onLink(["click", "auxclick"], (link) => send(describeTap(link)));
  document.addEventListener("submit", ({ target }) => {
    if (target instanceof HTMLFormElement) send(describePlan(target));
  });

  const sendView = (): void => send({ action: "view" });
  if (Reflect.get(document, "prerendering")) {
    document.addEventListener("prerenderingchange", sendView);
  } else sendView();
}
