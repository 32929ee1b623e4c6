import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { Agent } from "undici";
import { SkillbentoError } from "@/lib/model/errors";
import { createGuardedAgent, refusePrivateName } from "./guarded-agent";
import { outsideLocation, throughMirror } from "./mirror";
import { badRedirectError, blockedAddressError } from "./network-errors";
import type { ProxySettings } from "./proxy";
import { isInRanges, isPublicAddress, mayBePublicHost } from "./public-address";

const MAX_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const GITHUB_HOSTS = new Set(["github.com", "api.github.com", "codeload.github.com", "raw.githubusercontent.com"]);

export interface Exchange {
  status: number;
  headers: Record<string, string>;
  url: string;
  body: Readable;
}

interface Outgoing {
  headers?: Record<string, string>;
  githubToken?: string;
  signal: AbortSignal;
}

/** One GET, with its redirects. */
export type Transport = (url: URL, outgoing: Outgoing) => Promise<Exchange>;

function checkTarget(url: URL): void {
  if (!/^https?:$/.test(url.protocol) || url.username || url.password) {
    const message = "Only http and https addresses without a user name or password are fetched. Use a public link.";
    throw new SkillbentoError("blocked-address", 422, message);
  }
  if (!mayBePublicHost(url.hostname)) throw blockedAddressError(url.hostname);
}

function headersFor(url: URL, first: URL, { headers, githubToken }: Outgoing): Record<string, string> {
  const mayHaveToken = githubToken && url.protocol === "https:" && GITHUB_HOSTS.has(url.host);
  return {
    "user-agent": "skillbento",
    accept: "*/*",
    ...(url.origin === first.origin && headers),
    ...(mayHaveToken && { authorization: githubAuthorization(url, githubToken) }),
  };
}

/** Git over HTTP takes a token as a password; the other hosts take it as a bearer. */
function githubAuthorization(url: URL, token: string): string {
  if (!url.pathname.endsWith("/info/refs")) return `Bearer ${token}`;
  return `Basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`;
}

function redirectTarget(location: string, from: URL): URL {
  if (!URL.canParse(location, from.href)) throw badRedirectError(from.host, "redirects to an invalid address");
  const target = new URL(location, from);
  checkTarget(target);
  if (from.protocol === "https:" && target.protocol === "http:") {
    throw badRedirectError(from.host, "redirects from https to unencrypted http");
  }
  return target;
}

export interface TransportSettings {
  mirror?: string;
  proxy?: ProxySettings;
  /** Names may resolve into these too. A link that spells out such an address is still refused. */
  fakeIpRanges?: string[];
}

export function createTransport({ mirror, proxy, fakeIpRanges = [] }: TransportSettings): Transport {
  const isAllowed = (address: string): boolean => isPublicAddress(address) || isInRanges(address, fakeIpRanges);
  // The operator chose the mirror, so it may be on a private network. Nothing else is then connected to.
  const agent = mirror ? new Agent() : createGuardedAgent(isAllowed, proxy);

  return async (first, outgoing) => {
    checkTarget(first);
    let url = first;
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      if (proxy && !mirror) await refusePrivateName(url.hostname, isAllowed);
      const { origin, pathname, search } = mirror ? throughMirror(url, mirror) : url;
      const reply = await agent.request({
        method: "GET",
        origin,
        path: pathname + search,
        headers: headersFor(url, first, outgoing),
        signal: outgoing.signal,
      });
      // Dropping an unread body raises an error on it. Whoever reads the body still sees its errors.
      reply.body.on("error", () => {});
      const headers = Object.fromEntries(Object.entries(reply.headers).map(([name, value]) => [name, String(value)]));
      const { location } = headers;
      if (!REDIRECTS.has(reply.statusCode) || !location) {
        const isGzipped = headers["content-encoding"] === "gzip";
        const body = isGzipped ? pipeline(reply.body, createGunzip(), () => {}) : reply.body;
        return { status: reply.statusCode, headers, url: url.href, body };
      }
      reply.body.destroy();
      url = redirectTarget(mirror ? outsideLocation(location, url, mirror) : location, url);
    }
    throw badRedirectError(first.host, `redirects more than ${MAX_REDIRECTS} times, probably in a loop`);
  };
}
