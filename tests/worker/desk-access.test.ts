import { afterAll, beforeAll, expect, test } from "vitest";
import { type Desk, startDesk } from "../support/desk.ts";

let desk: Desk;
beforeAll(async () => {
  desk = await startDesk();
});
afterAll(() => desk.close());

test("the desk opens to a signed token, and to nothing else", async () => {
  expect((await desk.site.request("/desk/insights")).status).toBe(403);
  expect(await desk.text("/desk/insights")).toContain("<title>Insights");
  expect((await desk.get("/desk/nothing")).status).toBe(404);
});
