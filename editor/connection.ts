import type { Connection } from "#app/features/editor/connection.ts";

// oxlint-disable-next-line typescript/no-unsafe-assignment -- editorPage wrote it from this type
export const connection: Connection = JSON.parse(document.body.dataset.connection ?? "");
