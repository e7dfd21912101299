import type { D1Database } from "@cloudflare/workers-types";

export interface ModelError {
  at: number;
  reason: string;
}

/** Only the name and the status: an error's message can quote the visitor's input. */
function describeFailure(error: unknown): string {
  if (!(error instanceof Error)) return "unknown";
  return "statusCode" in error && typeof error.statusCode === "number"
    ? `${error.name}, status ${error.statusCode}`
    : error.name;
}

/** Logs a failed call and keeps it for the desk. It never throws: the visitor's answer comes first. */
export async function recordModelError(db: D1Database, error: unknown): Promise<void> {
  const reason = describeFailure(error);
  console.warn(`The model call failed: ${reason}`);
  try {
    await db
      .prepare("INSERT OR REPLACE INTO model_errors (id, failed_at, reason) VALUES (1, ?, ?)")
      .bind(Date.now(), reason)
      .run();
  } catch {
    console.error("The model's failure could not be recorded.");
  }
}

export async function readModelError(db: D1Database): Promise<ModelError | undefined> {
  const row = await db
    .prepare("SELECT failed_at AS at, reason FROM model_errors")
    .first<ModelError>();
  return row ?? undefined;
}
