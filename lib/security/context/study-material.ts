import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import { isTestPath } from "./paths";

const ABOUT_ATTACKS =
  /\b(?:pen(?:etration|test)|red.?team|vulnerab|exploit|malware|malicious|threat|attack|injection|forensic|owasp|jailbreak|adversarial|dangerous|security (?:audit|review|scan|test|issue|pattern))/i;

/**
 * Whether a file is likely to hold attacks as specimens: it belongs to a skill about them, its path or title says so, or
 * it is a test's input that SKILL.md does not point to. What SKILL.md itself says always counts.
 */
export function isStudyMaterial({ mainFile, description }: ParsedSkill, path: string, title = ""): boolean {
  if (path === mainFile.path) return false;
  return ABOUT_ATTACKS.test(`${description} ${path} ${title}`) || (isTestPath(path) && !mainFile.text.includes(path));
}
