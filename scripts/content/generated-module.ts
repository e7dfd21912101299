import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** One file of app/generated, whose default export is `value`. */
export interface GeneratedModule {
  name: string;
  /** The export's type, as TypeScript source. */
  type: string;
  value: unknown;
}

/** `type` is exported by `file`, in app/catalog. */
export function typedModule(
  name: string,
  file: string,
  type: string,
  value: unknown,
): GeneratedModule {
  return { name, type: `import("#app/catalog/${file}").${type}`, value };
}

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
