/**
 * The network that a request came from: its IPv4 address, or the first 64 bits of its IPv6 one.
 * One home or phone is given a whole /64, and can use a new address in it for every request.
 */
export function networkOf(request: Request): string | undefined {
  const address = request.headers.get("CF-Connecting-IP") ?? undefined;
  // The URL parser writes every spelling of an IPv6 address in one way.
  const ipv6 = URL.parse(`http://[${address}]`)?.hostname.slice(1, -1);
  if (!ipv6) return address;

  const [head = [], tail = []] = ipv6.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  // An IPv4 address in IPv6 form. All of those lie in one /64.
  if (groups.join(":").startsWith("0:0:0:0:0:ffff:")) return ipv6;
  return `${groups.slice(0, 4).join(":")}::/64`;
}
