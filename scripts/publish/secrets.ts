import { SETTING_NAMES } from "#app/http/settings.server.ts";

export const CREDENTIAL_NAMES = ["CLOUDFLARE_API_TOKEN", "CLOUDFLARE_ACCOUNT_ID"];

/** A shorter value, such as a daily limit of 300, guards nothing and would match line numbers. */
const SHORTEST_SECRET = 8;

export interface Secrets {
  credentials: Record<string, string>;
  settings: Record<string, string>;
  /** GitHub hides secrets in its logs, but not in an issue. */
  redact: (text: string) => string;
}

/** Takes the repository's secrets out of `env`, so that a step has only those that it is handed. */
export function takeSecrets(env: NodeJS.ProcessEnv): Secrets {
  const take = (names: string[]): Record<string, string> =>
    Object.fromEntries(
      names.flatMap((name) => {
        // One that is not set arrives empty, and one pasted on a phone may end in a line break.
        const value = env[name]?.trim();
        delete env[name];
        return value ? [[name, value]] : [];
      }),
    );
  const credentials = take(CREDENTIAL_NAMES);
  const settings = take(SETTING_NAMES);

  const longestFirst = Object.values({ ...credentials, ...settings })
    .flatMap((value) => [value, ...value.split(/[\s,;]+/)])
    .filter((value) => value.length >= SHORTEST_SECRET)
    .toSorted((a, b) => b.length - a.length);
  return {
    credentials,
    settings,
    redact: (text) => longestFirst.reduce((rest, value) => rest.replaceAll(value, "***"), text),
  };
}
