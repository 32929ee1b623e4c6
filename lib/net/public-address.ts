import ipaddr from "ipaddr.js";

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR("2000::/3");
const LOCAL_NAME = /(?:^|\.)(?:localhost|local|localdomain|internal|home\.arpa)$/;

/** An allow-list: every special range, and anything that is not an address, is refused. */
export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.process(address);
  if (parsed.range() !== "unicast") return false;
  return parsed instanceof ipaddr.IPv4 || parsed.match(GLOBAL_IPV6);
}

/** What can be told from a URL's host alone. A name that passes is checked again once it resolves. */
export function mayBePublicHost(hostname: string): boolean {
  const host = hostname.toLowerCase().replace(/^\[|\]$|\.$/g, "");
  if (ipaddr.isValid(host)) return isPublicAddress(host);
  // A name without a dot is completed by the local network's search domain.
  return host.includes(".") && !LOCAL_NAME.test(host);
}
