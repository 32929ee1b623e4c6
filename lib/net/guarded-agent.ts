import { lookup as systemLookup } from "node:dns";
import { isIP, type LookupFunction } from "node:net";
import { Agent, buildConnector } from "undici";
import { blockedAddressError } from "./network-errors";

const CONNECT_TIMEOUT_MS = 8_000;

/**
 * A connection pool that checks the very addresses it is about to connect to, so that a name cannot pass a check and
 * then resolve elsewhere. Redirects come back through it like any other request.
 */
export function createGuardedAgent(isAllowed: (address: string) => boolean): Agent {
  const lookup: LookupFunction = (hostname, options, callback) => {
    systemLookup(hostname, { ...options, all: true }, (error, addresses) => {
      if (error) return callback(error, []);
      const [first] = addresses;
      if (!first || !addresses.every(({ address }) => isAllowed(address))) {
        return callback(blockedAddressError(hostname), []);
      }
      return options.all ? callback(null, addresses) : callback(null, first.address, first.family);
    });
  };
  const connect = buildConnector({ lookup, timeout: CONNECT_TIMEOUT_MS });

  return new Agent({
    connect(options, callback) {
      // Node skips the lookup for a literal address.
      const host = options.hostname.replace(/^\[|\]$/g, "");
      if (isIP(host) && !isAllowed(host)) callback(blockedAddressError(host), null);
      else connect(options, callback);
    },
  });
}
