import type { ReactElement } from "react";
import { type LoaderFunctionArgs, useLoaderData } from "react-router";
import { InboxPage } from "#app/features/desk/inbox/inbox-page.tsx";
import { type Inbox, loadInbox } from "#app/features/desk/inbox/inbox.server.ts";
import { databaseOf } from "#app/features/desk/store/d1.server.ts";

export function loader({ context, url }: LoaderFunctionArgs): Promise<Inbox> {
  return loadInbox(databaseOf(context), url);
}

export default function DeskLeads(): ReactElement {
  return <InboxPage {...useLoaderData<Inbox>()} />;
}
