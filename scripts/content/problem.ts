/** A mistake in the content, worded for the person who made it. */
export interface Problem {
  /** Relative to the content folder. */
  file: string;
  line: number;
  field: string;
  /** What is wrong, then how to mend it. */
  message: string;
}

export function fileProblem(file: string, message: string): Problem {
  return { file, line: 1, field: "(whole file)", message };
}

export function formatProblem({ file, line, field, message }: Problem): string {
  return `content/${file}:${line}  ${field}\n    ${message}`;
}

export class ContentError extends Error {
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    const sorted = problems.toSorted((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
    const count = sorted.length === 1 ? "1 mistake" : `${sorted.length} mistakes`;
    super(
      `${sorted.map(formatProblem).join("\n")}\n\nThe content has ${count}. Nothing was published.`,
    );
    this.problems = sorted;
  }
}
