import { messageOf, SkillbentoError } from "@/lib/model/errors";
import { describeSize } from "@/lib/model/sizes";

export function offlineError(host: string): SkillbentoError {
  const message = `Skillbento is offline, so it cannot reach ${host}. Paste the SKILL.md or upload the skill instead.`;
  return new SkillbentoError("offline", 503, message);
}

export function blockedAddressError(host: string): SkillbentoError {
  const message = `${host} is not a public address, so it is not fetched. Use a public link, or upload the skill.`;
  return new SkillbentoError("blocked-address", 422, message);
}

export function privateNameError(host: string): SkillbentoError {
  const message =
    `${host} does not resolve to a public address, so it is not fetched. Use a public link, or upload the skill. ` +
    "If a VPN or proxy here hands out stand-in addresses, name their range in SKILLBENTO_FAKE_IP_RANGES.";
  return new SkillbentoError("blocked-address", 422, message);
}

export function badRedirectError(host: string, cause: string): SkillbentoError {
  return new SkillbentoError("bad-redirect", 502, `${host} ${cause}. Paste the final address, or upload the skill.`);
}

export function timeoutError(host: string, advice = ""): SkillbentoError {
  const message = `${host} answered too slowly and the request timed out. Try again later, or upload the skill.`;
  return new SkillbentoError("source-timeout", 504, message + advice);
}

export function replyTooLargeError(host: string, maxBytes: number): SkillbentoError {
  const message = `The download from ${host} is over the limit of ${describeSize(maxBytes)}. Upload the skill's own folder instead.`;
  return new SkillbentoError("download-too-large", 413, message);
}

const UNTRUSTED_CERTIFICATE = /SELF_SIGNED|UNABLE_TO_(?:GET_ISSUER|VERIFY_LEAF)|CERT_UNTRUSTED/;
/** How a network that lets nothing out directly looks from the inside. */
const NO_WAY_OUT =
  /^(?:ENOTFOUND|EAI_AGAIN|ECONNREFUSED|ECONNRESET|E(?:NET|HOST)UNREACH|ETIMEDOUT|UND_ERR_CONNECT_TIMEOUT)$/;
/** undici gives the status of a refused tunnel only in its message. */
const PROXY_REFUSAL = /^Proxy (?:response|Authentication Required) \((\d{3})\)/;

/** How requests leave this machine. */
export type NetworkRoute = "direct" | "proxy" | "mirror";

function adviceOn(code: string, route: NetworkRoute): string {
  if (UNTRUSTED_CERTIFICATE.test(code)) {
    return " If your network inspects TLS, give the file of its root certificate in NODE_EXTRA_CA_CERTS.";
  }
  if (route === "proxy") return " A proxy is set, so check HTTPS_PROXY and NO_PROXY too.";
  return route === "direct" && NO_WAY_OUT.test(code) ? " If your network requires a proxy, set HTTPS_PROXY." : "";
}

/** Only the error's code is quoted: its text can hold the address of a mirror or a proxy. */
export function unreachableError(host: string, cause: unknown, route: NetworkRoute): SkillbentoError {
  const status = PROXY_REFUSAL.exec(messageOf(cause))?.[1];
  if (status) {
    const remedy =
      status === "407" ? "Put your user name and password in HTTPS_PROXY" : "Check HTTPS_PROXY and NO_PROXY";
    const message = `The proxy refused the connection to ${host} with status ${status}. ${remedy}, or upload the skill.`;
    return new SkillbentoError("source-unreachable", 502, message);
  }
  const code = cause instanceof Error && "code" in cause ? String(cause.code) : "connection failed";
  if (code === "UND_ERR_CONNECT_TIMEOUT") return timeoutError(host, adviceOn(code, route));
  const message = `Could not read from ${host} (${code}). Check the address and try again, or upload the skill.`;
  return new SkillbentoError("source-unreachable", 502, message + adviceOn(code, route));
}
