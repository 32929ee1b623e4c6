import { randomBytes } from "node:crypto";
import type { Settings } from "../settings";

export const CONTENT_SECURITY_POLICY = "content-security-policy";

const FIXED_HEADERS = {
  "x-content-type-options": "nosniff",
  "x-frame-options": "DENY",
  // The address of an unlisted report is its only key, so it must not travel to the sites that a report links to.
  "referrer-policy": "no-referrer",
  "cross-origin-opener-policy": "same-origin",
  "permissions-policy": "camera=(), microphone=(), geolocation=(), payment=(), usb=()",
};

function contentSecurityPolicy(): string {
  const isDevelopment = process.env.NODE_ENV === "development";
  const source = `'nonce-${randomBytes(16).toString("base64")}'`;
  return [
    "default-src 'self'",
    `script-src 'self' ${source} 'strict-dynamic'${isDevelopment ? " 'unsafe-eval'" : ""}`,
    `style-src 'self' ${isDevelopment ? "'unsafe-inline'" : source}`,
    // Grid spans, bars and charts are style attributes, which cannot carry a nonce or run code.
    "style-src-attr 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

/** Each call draws a new nonce. */
export function securityHeaders({
  publicUrl,
}: Pick<Settings, "publicUrl">): Record<string, string> & { [CONTENT_SECURITY_POLICY]: string } {
  return {
    ...FIXED_HEADERS,
    [CONTENT_SECURITY_POLICY]: contentSecurityPolicy(),
    ...(publicUrl?.startsWith("https:") && { "strict-transport-security": "max-age=31536000" }),
  };
}
