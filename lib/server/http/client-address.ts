import ipaddr from "ipaddr.js";

type Address = ipaddr.IPv4 | ipaddr.IPv6;

function parseAddress(text: string): Address | null {
  // Some proxies append the client's port.
  const bare = text.trim().replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
  return ipaddr.isValid(bare) ? ipaddr.process(bare) : null;
}

/** One IPv6 customer holds a whole /64, so that is what a limit counts. */
function networkOf(address: Address): string {
  return address instanceof ipaddr.IPv6
    ? `${address.parts
        .slice(0, 4)
        .map((part) => part.toString(16))
        .join(":")}::/64`
    : address.toString();
}

function isAmong(address: Address, proxies: string[]): boolean {
  return proxies.some((entry) => {
    if (!entry.includes("/")) return ipaddr.process(entry).toString() === address.toString();
    const [base, bits] = ipaddr.parseCIDR(entry);
    return address.kind() === base.kind() && address.match(base, bits);
  });
}

/**
 * Who a limit counts a request against: the nearest hop in X-Forwarded-For that is not one of our own proxies.
 * Anything further left is the client's own claim. `skillbento serve` appends the socket's address as the last hop.
 */
export function clientOf(headers: Pick<Headers, "get">, trustedProxies: string[]): string {
  const hops = headers.get("x-forwarded-for")?.split(",") ?? [];
  let address = parseAddress(hops.pop() ?? "");
  while (address && isAmong(address, trustedProxies)) {
    const hop = parseAddress(hops.pop() ?? "");
    if (!hop) break;
    address = hop;
  }
  return address ? networkOf(address) : "unknown";
}
