import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import type { GeneratedModule } from "./generated-module.ts";

/** Leaves unchanged files alone, so that the dev server reloads only what an edit touched. */
export function writeModules(folder: string, modules: GeneratedModule[]): void {
  mkdirSync(folder, { recursive: true });
  const files = new Map(modules.map((module) => [`${module.name}.ts`, toSource(module)]));
  for (const name of readdirSync(folder)) {
    if (!files.has(name)) rmSync(join(folder, name), { recursive: true });
  }
  for (const [name, source] of files) {
    const path = join(folder, name);
    if (!existsSync(path) || readFileSync(path, "utf8") !== source) writeFileSync(path, source);
  }
}

/** An engine reads one JSON string faster than the same data as an object literal. */
function toSource({ type, value }: GeneratedModule): string {
  return `// Built from content/. Edit the content, not this file.
const value: ${type} = /* @__PURE__ */ JSON.parse(${JSON.stringify(JSON.stringify(value))});
export default value;
`;
}
