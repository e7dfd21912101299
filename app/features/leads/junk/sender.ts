import { sha256 } from "#app/http/sha256.ts";
import type { Contact } from "../lead.ts";

/** What two leads must share to count as coming from one person, or from one network. */
export interface Sender {
  email: string;
  phone: string;
  network: number | null;
}

export async function identifySender(
  { email, phone }: Contact,
  network: string | undefined,
): Promise<Sender> {
  return {
    // A "+tag" reaches the same mailbox.
    email: email.toLowerCase().replace(/\+[^@]*@/, "@"),
    phone: phone.replace(/\D/g, "").slice(-10),
    network: network === undefined ? null : await shortHash(network),
  };
}

/** A whole hash could be undone by trying every IPv4 address. Some 65,000 share each of these. */
async function shortHash(text: string): Promise<number> {
  const bytes = atob(await sha256(text));
  return bytes.charCodeAt(0) * 256 + bytes.charCodeAt(1);
}
