import { SkillbentoError } from "@/lib/model/errors";

/** As the environment gives them. An empty one is unset. */
export interface ProxySettings {
  https: string;
  http: string;
  /** Hosts that are reached directly. */
  bypass: string;
}

/** The usual variables, in either case. As in curl and npm, the lower-case one wins. */
export function readProxySettings(env: Record<string, string | undefined>): ProxySettings | undefined {
  const read = (name: string): string => (env[name.toLowerCase()] || env[name] || "").trim();
  const proxy = { https: read("HTTPS_PROXY"), http: read("HTTP_PROXY"), bypass: read("NO_PROXY") };
  return proxy.https || proxy.http ? proxy : undefined;
}

/**
 * Checked at the first request and not at the start, since these variables are shared with other programs and a check
 * of local files has no use for them. The value is never repeated: it may hold a password.
 */
export function proxyAddress(name: string, value: string): string {
  const address = value === "" || value.includes("://") ? value : `http://${value}`;
  if (address === "" || (/^https?:/i.test(address) && URL.canParse(address))) return address;
  const message = `${name} must be the address of an HTTP proxy, such as http://proxy.example.com:8080. Correct it or leave it unset.`;
  throw new SkillbentoError("invalid-setting", 500, message);
}
