export interface Commit {
  hash: string;
  subject: string;
  time: number;
  /** The build also held edits that were not committed. */
  hasEdits: boolean;
}

/** Written in by vite.config.ts. Null when the site was built outside a git repository. */
declare const BUILT_COMMIT: Commit | null;

export function liveCommit(): Commit | null {
  return BUILT_COMMIT;
}
