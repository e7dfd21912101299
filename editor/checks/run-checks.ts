import type { Problem } from "#scripts/content/problem.ts";
import type { Snapshot } from "../git/repository.ts";
import type { Inspection } from "./inspect.ts";

const inspections = new WeakMap<Snapshot, Promise<Inspection>>();

/** In a worker, since it takes seconds. */
export function inspectApart(snapshot: Snapshot): Promise<Inspection> {
  const inspection = inspections.get(snapshot) ?? startWorker(snapshot);
  inspections.set(snapshot, inspection);
  return inspection;
}

function startWorker(snapshot: Snapshot): Promise<Inspection> {
  const worker = new Worker(new URL("./inspect.worker.ts", import.meta.url), { type: "module" });
  return new Promise<Inspection>((resolve, reject) => {
    worker.addEventListener("message", ({ data }: MessageEvent<Inspection>) => resolve(data));
    worker.addEventListener("error", reject);
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker has no origin to name
    worker.postMessage(snapshot);
  }).finally(() => worker.terminate());
}

/** A mistake that was there before must not stop another from being mended. */
export async function findNewMistakes(before: Snapshot, after: Snapshot): Promise<Problem[]> {
  const { problems } = await inspectApart(after);
  if (problems.length === 0) return [];
  const keyOf = ({ file, field, message }: Problem): string => `${file} ${field} ${message}`;
  const old = new Set((await inspectApart(before)).problems.map(keyOf));
  return problems.filter((problem) => !old.has(keyOf(problem)));
}
