import { absentPaths } from "./clinic.ts";
import { aftercarePath, paths } from "./paths.ts";
import { services } from "./services.server.ts";

/** The canonical address of every public page. */
export const publicPaths = [
  ...Object.values(paths).filter((path) => !absentPaths.includes(path)),
  ...services.map(({ path }) => path),
  ...services.map(({ slug }) => aftercarePath(slug)),
];
