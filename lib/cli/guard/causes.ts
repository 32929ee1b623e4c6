import { isSkillbentoError } from "@/lib/model/errors";
import { UNTRACEABLE } from "./target";

/** Their messages hold only our words and the user's own settings. */
const SAFE_MESSAGES = new Set([UNTRACEABLE, "invalid-setting"]);

/** Any other message may quote the source, such as its skills' names, so its code is put into fixed words. */
const CAUSES: Record<string, string> = {
  offline: "Skillbento is offline.",
  placeholder: "The shell works its source out only when it runs.",
  "source-not-found": "The source was not found, or it is not public.",
  "path-not-found": "The folder is not there.",
  "source-unreachable": "The source could not be reached.",
  "source-timeout": "The source answered too slowly.",
  "source-rate-limited": "The source is limiting requests.",
  "blocked-address": "The source is not at a public address.",
  "unsupported-host": "Repositories on that host cannot be fetched.",
  "no-skill": "The source holds no skill.",
  "skill-not-found": "The source has no such skill.",
  "plugin-not-found": "The marketplace has no such plugin.",
  "unknown-marketplace": "No marketplace on this computer lists that plugin.",
  "blocked-by-registry": "The registry has blocked this skill.",
  "registry-scan-pending": "The registry's own scan of this skill is still pending.",
  "invalid-rules": "The rules file is not valid.",
};

export function causeOfCode(code: string): string {
  return CAUSES[code] ?? `The check failed (${code}).`;
}

export function causeOf(error: unknown): string {
  if (!isSkillbentoError(error)) return causeOfCode("unexpected-error");
  return SAFE_MESSAGES.has(error.code) ? error.message : causeOfCode(error.code);
}
