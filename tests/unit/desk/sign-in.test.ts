import { expect, test } from "vitest";
import { localKeyFor } from "#app/features/desk/access/local-key.server.ts";

test.each([
  ["http://localhost:8787", "key"],
  ["http://127.0.0.1:8787", "key"],
  ["https://clinic.example.com", undefined],
  ["https://localhost.example.com", undefined],
])("a local key that reached %s counts as %s", (origin, key) => {
  expect(localKeyFor(new Request(`${origin}/desk`), { LOCAL_DESK_KEY: "key" })).toBe(key);
});
