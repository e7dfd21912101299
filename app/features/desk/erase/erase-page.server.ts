import { idSchema } from "../lead.ts";
import { LOCAL_DIGITS, phoneDigits } from "../phone.ts";
import { queryNumber } from "../request.server.ts";
import { eraseRecords, findRecords, type Person, type Records } from "../store/person.ts";
import type { Database } from "../store/sql.ts";

export const MAX_CONTACT_LENGTH = 255;

export interface Erasure {
  person: Person;
  /** Undefined until someone has been asked for. */
  records: Records | undefined;
  isPhoneTooShort: boolean;
}

function personIn(url: URL): Person {
  const field = (name: string): string =>
    (url.searchParams.get(name) ?? "").trim().slice(0, MAX_CONTACT_LENGTH);
  return { email: field("email"), phone: field("phone"), lead: queryNumber(url, "lead") };
}

export async function loadErasure(db: Database, url: URL): Promise<Erasure> {
  const person = personIn(url);
  const hasPhone = phoneDigits(person.phone).length >= LOCAL_DIGITS;
  const isAsked = hasPhone || person.email !== "" || person.lead !== undefined;
  return {
    person,
    records: isAsked ? await findRecords(db, person) : undefined,
    isPhoneTooShort: person.phone !== "" && !hasPhone,
  };
}

/** Deletes the ticked leads, and gives how many. */
export function confirmErasure(db: Database, url: URL, form: URLSearchParams): Promise<number> {
  const ticked = form.getAll("confirm").flatMap((id) => idSchema.safeParse(id).data ?? []);
  return eraseRecords(db, personIn(url), ticked);
}
