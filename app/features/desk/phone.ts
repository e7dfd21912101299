/** The shortest number that the forms take: one without its area code. */
export const LOCAL_DIGITS = 7;

/** A number with its area code, and without its country's. */
export const NATIONAL_DIGITS = 10;

const BEFORE_EXTENSION = new RegExp(`^(?:\\D*\\d){${LOCAL_DIGITS}}[^A-Za-z#,]*`);

/** A number's digits, without its extension. The search index, in migration 0004, does the same. */
export function phoneDigits(typed: string): string {
  return (BEFORE_EXTENSION.exec(typed)?.[0] ?? typed).replace(/\D/g, "");
}

/** The number for a tel: or sms: link. Nothing else that was typed can reach the dialler. */
export function dialable(typed: string): string | undefined {
  const digits = phoneDigits(typed);
  if (digits.length < LOCAL_DIGITS) return undefined;
  if (/^\D*\+/.test(typed)) return `+${digits}`;
  return /^1?[2-9]\d{9}$/.test(digits) ? `+1${digits.slice(-NATIONAL_DIGITS)}` : digits;
}
