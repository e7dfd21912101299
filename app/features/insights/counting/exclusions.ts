/** Crawlers and monitors that say what they are. Cubot makes phones. */
const BOT = /(?<!cu)bot\b|crawl|spider|lighthouse|inspectiontool|googleother|externalhit|pingdom/i;

/** Whether a beacon comes from someone who has opted out, or from no one at all. */
export function isExcluded(headers: Headers): boolean {
  return (
    headers.get("Sec-GPC") === "1" ||
    /prefetch|prerender/.test(headers.get("Sec-Purpose") ?? headers.get("Purpose") ?? "") ||
    BOT.test(headers.get("User-Agent") ?? "")
  );
}
