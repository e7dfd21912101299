import { createElement as h, type ReactElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import type { Claim } from "../launch/claims.ts";
import type { Part } from "./part.ts";

const STYLE = `
@page { margin: 0.7in }
body { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; font: 11pt/1.45 system-ui, sans-serif; color: #26302a }
h1, h2 { font-family: Georgia, serif; font-weight: 400 }
h2 { margin-top: 2.5rem; padding-top: 1rem; border-top: 2px solid }
h3 { margin: 1rem 0 0.2rem; font-size: 1em }
h2, h3 { break-after: avoid }
ul, ol { margin: 0; padding-left: 1.4rem }
li { margin: 0.25rem 0; break-inside: avoid }
small { color: #5b635c; font: 9pt system-ui, sans-serif }
label { display: block; margin: 0.6rem 0; break-inside: avoid }
section > label { margin-top: 1rem; font-weight: 600 }
@media print { body { margin: 0; padding: 0; max-width: none; font-size: 10pt } }`;

export interface Pack {
  clinicName: string;
  today: string;
  /** Riskiest first. */
  parts: Part[];
  claims: Claim[];
}

function tickBox(label: string): ReactElement {
  return h("label", { key: label }, h("input", { type: "checkbox" }), ` ${label}`);
}

function partSection({ id, title, version, passages }: Part): ReactElement {
  return h(
    "section",
    { id },
    h("h2", null, title, " ", h("small", null, `${id}, ${version}`)),
    ...passages.flatMap(({ heading, lines }) =>
      lines.length === 0
        ? []
        : [h("h3", null, heading), h("ul", null, ...lines.map((line) => h("li", null, line)))],
    ),
    tickBox(`I have read “${title}”, and it is accurate apart from what I have marked.`),
  );
}

/** One page to print, which needs no other file. */
export function renderPack({ clinicName, today, parts, claims }: Pack): string {
  const title = `${clinicName}: clinical review`;
  const body = h(
    "body",
    null,
    h("h1", null, title),
    h(
      "p",
      null,
      `This is the website's health content as of ${today}. Much of it was written by AI models from public sources, so take nothing on trust. The advice that could do most harm comes first. Mark what is wrong or missing, and tick each part that you finish. A part that changes later comes back to you by itself.`,
    ),
    h(
      "ol",
      null,
      ...parts.map(({ id, title: name }) => h("li", null, h("a", { href: `#${id}` }, name))),
    ),
    ...parts.map(partSection),
    claims.length > 0 && h("h2", null, "Statements to confirm"),
    ...claims.map(({ text, where }) =>
      tickBox(`${text} (${where.replace(/^content\/|\.yaml:\d+$/g, "")})`),
    ),
    h("h2", null, "Signature"),
    ...["Name and degree", "License number", "Signature", "Date"].map((field) =>
      h("p", null, `${field}: ${"_".repeat(40)}`),
    ),
  );
  const head = h(
    "head",
    null,
    h("meta", { charSet: "utf-8" }),
    h("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    h("title", null, title),
    h("style", null, STYLE),
  );
  return `<!doctype html>${renderToStaticMarkup(h("html", { lang: "en" }, head, body))}`;
}
