import type { Snapshot } from "../git/repository.ts";
import { inspect } from "./inspect.ts";

addEventListener("message", ({ data }: MessageEvent<Snapshot>) => {
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker has one listener
  postMessage(inspect(data));
});
