import { deskPaths } from "#app/catalog/paths.ts";
import { printable } from "../printable.ts";
import type { Person } from "../store/person.ts";

/** The contact details go in the link too, to find what is left once that lead is deleted. */
export function erasePath({ email, phone, lead }: Required<Person>): string {
  const person = { lead: String(lead), email: printable(email), phone: printable(phone) };
  return `${deskPaths.erase}?${new URLSearchParams(person)}`;
}
