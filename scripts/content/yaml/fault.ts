/** Something that YAML would read otherwise than it was typed. */
export interface Fault {
  /** Its place in the file's text. */
  offset: number;
  /** The field that it spoils, where that is known. */
  path?: readonly PropertyKey[];
  /** What is wrong, then how to mend it. */
  message: string;
}

export const QUOTE_IT = 'put quotes around the whole text, "like this"';

/** The start of a text, short enough to show in a message. */
export function excerpt(text: string): string {
  const line = text.trim().replace(/\s+/g, " ");
  return line.length > 40 ? `${line.slice(0, 40).trimEnd()}…` : line;
}
