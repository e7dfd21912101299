import { publicPaths } from "#app/catalog/public-paths.server.ts";
import { PUBLISHED } from "#app/http/cache.ts";
import { absoluteUrl } from "#app/site/meta.ts";

export function loader(): Response {
  const urls = publicPaths.map((path) => `  <url><loc>${absoluteUrl(path)}</loc></url>`);
  const xml = `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${urls.join("\n")}
</urlset>
`;
  return new Response(xml, {
    headers: { ...PUBLISHED, "Content-Type": "application/xml; charset=utf-8" },
  });
}
