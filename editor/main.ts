import CMS from "@sveltia/cms";
import { createConfig } from "./config.ts";
import { connection } from "./connection.ts";
import "./editor.css";
import { Checklist } from "./fields/checklist.tsx";
import { Choice } from "./fields/choice.tsx";
import { ProductList } from "./fields/product-list.tsx";
import { formatOf } from "./forms/format.ts";
import { FORMS } from "./forms/forms.ts";
import { guardCommits } from "./git/guard-commits.ts";
import { inOwnRoot } from "./in-own-root.tsx";
import { PREVIEWS } from "./previews/previews.tsx";
import { repository } from "./use-snapshot.ts";

const key = new URLSearchParams(location.search).get("key");
if (connection.isLocal && key) {
  localStorage.setItem(
    "sveltia-cms.user",
    JSON.stringify({ backendName: connection.host, token: key }),
  );
}
// Under a query, Sveltia's Back leads to a blank page.
history.replaceState(null, "", location.pathname + location.hash);

guardCommits(connection, repository);
for (const form of FORMS) {
  CMS.registerCustomFormat(
    `form-${form.name}`,
    form.file.endsWith(".csv") ? "csv" : "yaml",
    formatOf(form),
  );
}
CMS.registerFieldType("choice", inOwnRoot(Choice));
CMS.registerFieldType("products", inOwnRoot(ProductList));
CMS.registerFieldType("checklist", inOwnRoot(Checklist));
for (const [name, Preview] of Object.entries(PREVIEWS))
  CMS.registerPreviewTemplate(name, inOwnRoot(Preview));
await CMS.init({ config: createConfig(connection) });
