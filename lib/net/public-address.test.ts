import { expect, it } from "vitest";
import { isInRanges, isPublicAddress, mayBePublicHost } from "./public-address";

// Both functions are pure: nothing here is connected to.

it.each(["1.2.3.4", "172.32.0.1", "100.128.0.1", "2a00:1:2::3", "::ffff:1.2.3.4"])("takes %s as public", (address) => {
  expect(isPublicAddress(address)).toBe(true);
});

it.each([
  ...["127.0.0.1", "127.9.9.9", "0.0.0.0", "10.0.0.1", "172.16.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1"],
  ...["192.0.2.1", "198.18.0.1", "224.0.0.1", "240.0.0.1", "255.255.255.255", "2130706433", "0x7f.1", "0177.0.0.1"],
  ...["::", "::1", "fe80::1", "fc00::1", "fec0::1", "ff02::1", "2001:db8::1", "::ffff:10.0.0.1", "::7f00:1"],
  ...["64:ff9b::a00:1", "2002:a00:1::", "2001::1", "", "example.com"],
])("refuses %j", (address) => {
  expect(isPublicAddress(address)).toBe(false);
});

it.each([
  ["64:ff9b::1.2.3.4", true],
  ["64:ff9b:1::102:304", true],
  ["64:ff9b::127.0.0.1", false],
  ["64:ff9b:1::192.168.0.1", false],
  ["64:ff9b:1:a00:0:100:102:304", false],
])("judges the NAT64 address %s by the address inside it", (address, isPublic) => {
  expect(isPublicAddress(address)).toBe(isPublic);
});

it("matches ranges of either family, and single addresses", () => {
  const ranges = ["198.18.0.0/15", "fc00::/18", "10.1.1.1"];
  const inside = ["198.19.255.1", "::ffff:198.18.0.1", "fc00::5", "10.1.1.1"];
  const addresses = [...inside, "198.20.0.1", "fd00::5", "10.1.1.2", "name"];
  expect(addresses.filter((address) => isInRanges(address, ranges))).toEqual(inside);
});

it.each(["localhost", "LOCALHOST.", "app.localhost", "printer.local", "db.internal", "intranet", "[::1]", "10.0.0.1"])(
  "refuses the host %s without resolving it",
  (host) => expect(mayBePublicHost(host)).toBe(false),
);

it.each(["example.com", "localhost.example.com", "1.2.3.4", "[2a00:1:2::3]"])("lets %s go on to connect", (host) => {
  expect(mayBePublicHost(host)).toBe(true);
});
