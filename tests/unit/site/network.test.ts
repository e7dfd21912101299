import { expect, test } from "vitest";
import { networkOf } from "#app/http/network.ts";

const network = (address: string) =>
  networkOf(new Request("http://localhost/", { headers: { "CF-Connecting-IP": address } }));

test.each([
  ["2001:db8::1", "2001:0DB8:0:0:ffff:1:2:3", true],
  ["2001:db8:1:2::", "2001:db8:1:2:3::4", true],
  ["2001:db8::1:2:3:4:5", "2001:db8:0:1::", true],
  ["2001:db8:1:2::1", "2001:db8:1:3::1", false],
  ["192.0.2.1", "192.0.2.2", false],
  ["::ffff:192.0.2.1", "::ffff:192.0.2.2", false],
])("whether %s and %s are one network is %s", (a, b, isSame) => {
  expect(network(a) === network(b)).toBe(isSame);
});
