import { lookup as systemLookup, type LookupAddress } from "node:dns";
import { isIP, type LookupFunction } from "node:net";
import { Agent, buildConnector, EnvHttpProxyAgent, type Dispatcher } from "undici";
import { blockedAddressError, privateNameError } from "./network-errors";
import { proxyAddress, type ProxySettings } from "./proxy";

const CONNECT_TIMEOUT_MS = 8_000;
/** Behind a proxy, the local resolver may never answer for an outside name. */
const LOOKUP_WAIT_MS = 2_000;

type AddressRule = (address: string) => boolean;

/**
 * Checks the very addresses that it is about to connect to, so that a name cannot pass a check and then resolve
 * elsewhere. Redirects come back through it like any other request.
 */
function guardedConnector(isAllowed: AddressRule): buildConnector.connector {
  const lookup: LookupFunction = (hostname, options, callback) => {
    systemLookup(hostname, { ...options, all: true }, (error, addresses) => {
      if (error) return callback(error, []);
      const [first] = addresses;
      if (!first || !addresses.every(({ address }) => isAllowed(address))) {
        return callback(privateNameError(hostname), []);
      }
      return options.all ? callback(null, addresses) : callback(null, first.address, first.family);
    });
  };
  const connect = buildConnector({ lookup, timeout: CONNECT_TIMEOUT_MS });

  return (options, callback) => {
    // Node skips the lookup for a literal address.
    const host = options.hostname.replace(/^\[|\]$/g, "");
    if (isIP(host) && !isAllowed(host)) callback(blockedAddressError(host), null);
    else connect(options, callback);
  };
}

/** The proxy itself may be anywhere, since the user chose it. Hosts that bypass it are guarded as usual. */
export function createGuardedAgent(isAllowed: AddressRule, proxy?: ProxySettings): Dispatcher {
  const connect = guardedConnector(isAllowed);
  if (!proxy) return new Agent({ connect });
  return new EnvHttpProxyAgent({
    connect,
    httpsProxy: proxyAddress("HTTPS_PROXY", proxy.https),
    httpProxy: proxyAddress("HTTP_PROXY", proxy.http),
    noProxy: proxy.bypass,
  });
}

/**
 * A proxy resolves names itself, so a name is looked up here first. One that does not resolve here is left to the
 * proxy: on many such networks no outside name does.
 */
export async function refusePrivateName(hostname: string, isAllowed: AddressRule): Promise<void> {
  const addresses = await new Promise<LookupAddress[]>((resolve) => {
    setTimeout(resolve, LOOKUP_WAIT_MS, []).unref();
    systemLookup(hostname.replace(/^\[|\]$/g, ""), { all: true }, (error, found) => resolve(error ? [] : found));
  });
  if (!addresses.every(({ address }) => isAllowed(address))) throw privateNameError(hostname);
}
