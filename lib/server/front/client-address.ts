import ipaddr from "ipaddr.js";

type Address = ipaddr.IPv4 | ipaddr.IPv6;

function parseAddress(text: string): Address | null {
  // Some proxies append the client's port.
  const bare = text.trim().replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
  return ipaddr.isValid(bare) ? ipaddr.process(bare) : null;
}

/** One IPv6 customer holds a whole /64, so that is what a limit counts. */
function clientOf(address: Address): string {
  return address instanceof ipaddr.IPv6
    ? `${address.parts
        .slice(0, 4)
        .map((part) => part.toString(16))
        .join(":")}::/64`
    : address.toString();
}

export interface Peers {
  isProxy(peer: string | undefined): boolean;
  /** The nearest hop that is not one of our own proxies. Anything further left in the header is the client's own claim. */
  clientOf(peer: string | undefined, forwardedFor: string | undefined): string;
}

export function trustProxies(proxies: string[]): Peers {
  const ranges = proxies.map((entry): [Address, number] => {
    if (entry.includes("/")) return ipaddr.parseCIDR(entry);
    const address = ipaddr.process(entry);
    return [address, address.kind() === "ipv4" ? 32 : 128];
  });
  const isTrusted = (address: Address | null): boolean =>
    ranges.some(([base, bits]) => address?.kind() === base.kind() && address.match(base, bits));

  return {
    isProxy: (peer) => ranges.length > 0 && isTrusted(parseAddress(peer ?? "")),
    clientOf(peer, forwardedFor) {
      let address = parseAddress(peer ?? "");
      const hops = forwardedFor?.split(",") ?? [];
      while (isTrusted(address) && hops.length > 0) {
        const hop = parseAddress(hops.pop() ?? "");
        if (!hop) break;
        address = hop;
      }
      return address ? clientOf(address) : "unknown";
    },
  };
}
