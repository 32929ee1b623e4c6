import ipaddr from "ipaddr.js";

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR("2000::/3");
/** The well-known prefix (RFC 6052) and the one for local use (RFC 8215). */
const NAT64_PREFIXES = ["64:ff9b::/96", "64:ff9b:1::/96"].map((range) => ipaddr.IPv6.parseCIDR(range));
const LOCAL_NAME = /(?:^|\.)(?:localhost|local|localdomain|internal|home\.arpa)$/;

/** On a network with IPv6 alone, an IPv4 host gets an address that ends in its real one. That one is what counts. */
function destinationOf(address: string): ipaddr.IPv4 | ipaddr.IPv6 {
  const parsed = ipaddr.process(address);
  const isNat64 = parsed instanceof ipaddr.IPv6 && NAT64_PREFIXES.some((prefix) => parsed.match(prefix));
  return isNat64 ? ipaddr.fromByteArray(parsed.toByteArray().slice(-4)) : parsed;
}

/** An allow-list: every special range, and anything that is not an address, is refused. */
export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const destination = destinationOf(address);
  if (destination.range() !== "unicast") return false;
  return destination instanceof ipaddr.IPv4 || destination.match(GLOBAL_IPV6);
}

/** Each range is in CIDR notation, or a single address. */
export function isInRanges(address: string, ranges: string[]): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.process(address);
  return ranges.some((range) => {
    const [start, bits] = ipaddr.parseCIDR(range.includes("/") ? range : `${range}/${range.includes(":") ? 128 : 32}`);
    return start.kind() === parsed.kind() && parsed.match(start, bits);
  });
}

/** What can be told from a URL's host alone. A name that passes is checked again once it resolves. */
export function mayBePublicHost(hostname: string): boolean {
  const host = hostname.toLowerCase().replace(/^\[|\]$|\.$/g, "");
  if (ipaddr.isValid(host)) return isPublicAddress(host);
  // A name without a dot is completed by the local network's search domain.
  return host.includes(".") && !LOCAL_NAME.test(host);
}
