import type { ReactElement } from "react";
import { type LoaderFunctionArgs, useLoaderData } from "react-router";
import { InsightsPage } from "#app/features/insights/page/insights-page.tsx";
import { loadReport, type Report } from "#app/features/insights/report/report.server.ts";
import { workerContext } from "#app/http/worker-context.ts";

export function loader({ url, context }: LoaderFunctionArgs): Promise<Report> {
  return loadReport(context.get(workerContext).env.DB, url.searchParams, Date.now());
}

export default function DeskInsights(): ReactElement {
  return <InsightsPage report={useLoaderData<typeof loader>()} />;
}
