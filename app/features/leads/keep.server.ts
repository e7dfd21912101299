import { networkOf } from "#app/http/network.ts";
import type { WorkerContext } from "#app/http/worker-context.ts";
import { deliverNew, deliverUnstored } from "./delivery.server.ts";
import { hasRoomForRefused, type HeldGroup, holdLead, isPartOfBurst } from "./junk/hold.server.ts";
import { identifySender } from "./junk/sender.ts";
import { storeLead } from "./lead-store.server.ts";
import type { Lead } from "./lead.ts";
import type { Outcome } from "./outcome.ts";

/** Accepts a lead only once it is somewhere that the clinic will find it. */
export async function keepLead(
  lead: Lead,
  request: Request,
  worker: WorkerContext,
): Promise<Outcome> {
  try {
    const isHeld = await enqueue(lead, request, worker);
    return { status: "accepted", lead, caveat: isHeld ? "held" : undefined };
  } catch {
    // The error itself is not logged, since a database's message can quote the row.
    console.error("A lead could not be stored in D1.");
    const channel = await deliverUnstored(worker.env, lead);
    if (!channel) return { status: "unavailable", lead };
    return { status: "accepted", lead, caveat: channel === "email" ? "contactOnly" : undefined };
  }
}

/** Holds a form that a guard refused, in case a real person sent it and then gave up. */
export async function keepRefused(
  lead: Lead,
  request: Request,
  worker: WorkerContext,
  reason: HeldGroup["reason"],
): Promise<void> {
  try {
    if (await hasRoomForRefused(worker.env.DB, Date.now())) {
      await enqueue(lead, request, worker, reason);
    }
  } catch {
    console.error("A refused form could not be stored in D1.");
  }
}

/** Stores a lead, then either sends it on or holds it. True if it is held. */
async function enqueue(
  lead: Lead,
  request: Request,
  { env, waitUntil }: WorkerContext,
  refusal?: HeldGroup["reason"],
): Promise<boolean> {
  const now = Date.now();
  const sender = await identifySender(lead, networkOf(request));
  const wasRefused = refusal !== undefined;
  const { id, isNew, isHeld } = await storeLead(env.DB, lead, { sender, wasRefused, now });
  if (!isNew) return isHeld;

  if (wasRefused || (await isPartOfBurst(env.DB, id, sender, now))) {
    const group = await holdLead(env.DB, id, refusal ?? "burst", now);
    if (group !== undefined) waitUntil(deliverNew(env, "held", group));
    return true;
  }
  waitUntil(deliverNew(env, "leads", id));
  return false;
}
