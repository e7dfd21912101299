import type { ReactElement } from "react";
import {
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  useActionData,
  useLoaderData,
} from "react-router";
import { z } from "zod";
import { readModelError } from "#app/features/checker/model/last-error.server.ts";
import { staffContext } from "#app/features/desk/access/staff-context.ts";
import { parseForm, readForm } from "#app/features/desk/request.server.ts";
import type { SentTest } from "#app/features/desk/status/channel-card.tsx";
import { type SiteStatus, StatusPage } from "#app/features/desk/status/status-page.tsx";
import { CHANNEL_NAMES, readChannels, sendTest } from "#app/features/leads/channels.server.ts";
import { findHealthProblem } from "#app/features/leads/health.server.ts";
import { readLeadSettings } from "#app/features/leads/lead-settings.server.ts";
import { readSettings } from "#app/http/settings.server.ts";
import { workerContext } from "#app/http/worker-context.ts";

export async function loader({ context }: LoaderFunctionArgs): Promise<SiteStatus> {
  const { env } = context.get(workerContext);
  // This page is most needed when the database is down, so it is shown without it.
  const [unhealthy, recorded] = await Promise.all([
    findHealthProblem(env),
    Promise.all([readChannels(env), readModelError(env.DB)]).then(
      ([channels, modelError]) => ({ channels, modelError }),
      () => undefined,
    ),
  ]);
  const problems = [
    ...readLeadSettings(env).problems,
    unhealthy,
    !recorded && "The leads database cannot be read.",
  ];
  return {
    staff: context.get(staffContext),
    problems: [...new Set(problems.flatMap((problem) => problem || []))],
    model: readSettings(env).model?.model,
    recorded,
  };
}

export async function action({ context, request }: ActionFunctionArgs): Promise<SentTest> {
  const { channel } = parseForm(
    await readForm(request),
    z.object({ channel: z.enum(CHANNEL_NAMES) }),
  );
  return { channel, ...(await sendTest(context.get(workerContext).env, channel)) };
}

export default function DeskStatus(): ReactElement {
  return <StatusPage {...useLoaderData<SiteStatus>()} test={useActionData<SentTest>()} />;
}
