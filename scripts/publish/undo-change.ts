import { git } from "../git.ts";
import { PASS_ON } from "./advice.ts";

/** A refusal quotes nothing, so it is safe in a workflow command. */
export type UndoResult = { subject: string; undoCode: string } | { refusal: string };

function findCommit(code: string): string | undefined {
  if (code === "") return git("log", "-1", "--first-parent", "--format=%H", "--", "content");
  const isOnMain =
    /^[\da-f]{7,40}$/i.test(code) && git("merge-base", "--is-ancestor", code, "HEAD") !== undefined;
  return isOnMain ? git("rev-parse", code) : undefined;
}

/** Pushes a commit that reverses the one with this code, or else the latest to change content. */
export function undoChange(code: string, login: string): UndoResult {
  const commit = findCommit(code);
  if (!commit) {
    return {
      refusal:
        "No change has that code. Copy the seven letters and digits beside the change in the repository's history.",
    };
  }
  // Undoing code could take away a migration that the database has already had.
  const files = git("diff", "--name-only", "--no-renames", "-z", `${commit}^`, commit);
  if (!files?.split("\0").every((file) => file === "" || file.startsWith("content/"))) {
    return { refusal: `That change is to more than the site's content, so ${PASS_ON}.` };
  }

  const subject = git("log", "-1", "--format=%s", commit) ?? "";
  const author = ["-c", `user.name=${login}`, "-c", `user.email=${login}@users.noreply.github.com`];
  if (git(...author, "revert", "--no-commit", "--mainline=1", commit) === undefined) {
    return {
      refusal: "A later change touches the same lines. Undo that one first, or edit the file.",
    };
  }
  const message = `--message=Undo "${subject}"\n\nThis reverts commit ${commit}.`;
  if (git(...author, "commit", message) === undefined) {
    return { refusal: "That change has been undone already." };
  }
  if (git("push", "origin", "HEAD:main") === undefined) {
    return {
      refusal: `GitHub did not take the undo. Someone may have saved a change just now: look at the history, then try again. If it fails again, ${PASS_ON}.`,
    };
  }
  return { subject, undoCode: git("rev-parse", "--short", "HEAD") ?? "" };
}
