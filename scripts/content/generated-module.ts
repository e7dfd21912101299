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
