import { SkillbentoError } from "@/lib/model/errors";
import { describeSize } from "@/lib/model/sizes";

export function offlineError(host: string): SkillbentoError {
  const message = `Skillbento is offline, so it cannot reach ${host}. Paste the SKILL.md or upload the skill instead.`;
  return new SkillbentoError("offline", 503, message);
}

export function blockedAddressError(host: string): SkillbentoError {
  const message = `${host} is not a public address, so it is not fetched. Use a public link, or upload the skill.`;
  return new SkillbentoError("blocked-address", 422, message);
}

export function badRedirectError(host: string, cause: string): SkillbentoError {
  return new SkillbentoError("bad-redirect", 502, `${host} ${cause}. Paste the final address, or upload the skill.`);
}

export function timeoutError(host: string): SkillbentoError {
  const message = `${host} answered too slowly and the request timed out. Try again later, or upload the skill.`;
  return new SkillbentoError("source-timeout", 504, message);
}

export function replyTooLargeError(host: string, maxBytes: number): SkillbentoError {
  const message = `The download from ${host} is over the limit of ${describeSize(maxBytes)}. Upload the skill's own folder instead.`;
  return new SkillbentoError("download-too-large", 413, message);
}

/** Only the error's code is quoted: its text can hold a mirror's address. */
export function unreachableError(host: string, cause: unknown): SkillbentoError {
  const code = cause instanceof Error && "code" in cause ? String(cause.code) : "connection failed";
  if (code === "UND_ERR_CONNECT_TIMEOUT") return timeoutError(host);
  const message = `Could not read from ${host} (${code}). Check the address and try again, or upload the skill.`;
  return new SkillbentoError("source-unreachable", 502, message);
}
