import { isIP } from "node:net";
import { SkillbentoError } from "@/lib/model/errors";
import type { Settings } from "../settings";

type GuardSettings = Pick<Settings, "host" | "publicUrl" | "allowedHosts">;

const READING_METHODS = new Set(["GET", "HEAD", "OPTIONS"]);

const isLocalName = (name: string): boolean => name === "localhost" || name.endsWith(".localhost");
const isAddress = (name: string): boolean => isIP(name.replace(/^\[|\]$/g, "")) !== 0;

/** A page elsewhere can point its own name at this machine (DNS rebinding), so a private server checks the name. */
function checkHost(host: string | null, settings: GuardSettings): void {
  const listensPrivately = isLocalName(settings.host) || settings.host === "::1" || settings.host.startsWith("127.");
  if (!listensPrivately && settings.allowedHosts.length === 0) return;
  const name = URL.parse(`http://${host ?? "localhost"}`)?.hostname ?? "";
  const publicName = settings.publicUrl && new URL(settings.publicUrl).hostname;
  if (isLocalName(name) || isAddress(name) || name === publicName || settings.allowedHosts.includes(name)) return;
  const message =
    "This server does not answer to that host name. Add it to SKILLBENTO_ALLOWED_HOSTS, or set SKILLBENTO_PUBLIC_URL.";
  throw new SkillbentoError("unknown-host", 403, message);
}

/** Browsers say where a request comes from; programs send neither header and are let through. */
function isCrossSite(headers: Headers, { publicUrl }: GuardSettings): boolean {
  const site = headers.get("sec-fetch-site");
  if (site !== null) return site !== "same-origin" && site !== "none";
  if (!headers.has("origin")) return false;
  const origin = URL.parse(headers.get("origin") ?? "");
  if (!origin) return true;
  return origin.host !== headers.get("host") && (!publicUrl || origin.origin !== new URL(publicUrl).origin);
}

/** Throws for a request that another site's page could have made the user's browser send. */
export function guardRequest({ method, headers }: Pick<Request, "method" | "headers">, settings: GuardSettings): void {
  checkHost(headers.get("host"), settings);
  if (READING_METHODS.has(method) || !isCrossSite(headers, settings)) return;
  const message =
    "Another site may not change anything here. Use this dashboard's own pages, or call the API from a program.";
  throw new SkillbentoError("cross-site-request", 403, message);
}
