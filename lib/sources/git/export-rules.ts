import { KILOBYTE } from "@/lib/model/sizes";
import { isWithin, joinPath, parentOf, relativeTo } from "../tree/paths";

/** A line of `.gitattributes` that hides or rewrites files in an archive. */
export interface ExportRule {
  pattern: string;
  /** The folder of the `.gitattributes` file. */
  folder: string;
  hides: boolean;
}

const MAX_RULES = 200;
const MAX_BYTES = 128 * KILOBYTE;
/** Repositories hide these as a matter of course, and no skill runs them. */
const HOUSEKEEPING =
  /^\.(?:git(?:attributes|ignore|hub|modules|lab-ci\.yml|keep|\*)|editorconfig|travis\.yml|DS_Store)$/;

export const isGlob = (pattern: string): boolean => /[*?[\\]/.test(pattern);

export function parseExportRules(bytes: Uint8Array, folder: string): ExportRule[] {
  // Past either limit, the rules are summed up as one that may hide anything.
  const anything = { pattern: "*", folder, hides: true };
  if (bytes.length > MAX_BYTES) return [anything];
  const text = new TextDecoder().decode(bytes);
  const rules: ExportRule[] = [];
  const hiding = new Set(["export-ignore"]);
  for (const line of text.split("\n")) {
    const [, inQuotes, plain, rest = ""] = /^(?:"([^"]*)"|([^#\s]\S*))\s(.*)$/s.exec(line.trim()) ?? [];
    const pattern = inQuotes ?? plain;
    const attributes = rest.split(/\s+/);
    const hides = attributes.some((attribute) => hiding.has(attribute));
    if (pattern?.startsWith("[attr]")) {
      if (hides) hiding.add(pattern.slice("[attr]".length));
    } else if (pattern && (hides || attributes.includes("export-subst"))) {
      if (rules.length === MAX_RULES) return [...rules, anything];
      rules.push({ pattern: pattern.replace(/(?<=.)\/$/, ""), folder, hides });
    }
  }
  return rules;
}

/** What a rule could match inside a skill, as a path or pattern relative to the skill. Null if nothing that matters. */
export function reachOf({ pattern, folder }: ExportRule, skill: string): string | null {
  const floating = pattern.replace(/^\*\*\//, "");
  if (HOUSEKEEPING.test(floating.slice(floating.lastIndexOf("/") + 1))) return null;
  if (!floating.includes("/")) return joinPath(isWithin(skill, folder) ? relativeTo(skill, folder) : "", floating);

  const full = joinPath(folder, pattern.replace(/^\//, ""));
  const fixed = isGlob(full) ? parentOf(full.slice(0, full.search(/[*?[\\]/) + 1)) : full;
  if (isWithin(skill, fixed)) return relativeTo(skill, full) || "*";
  if (!isGlob(full) || !isWithin(fixed, skill)) return null;
  const below = full.split("/").slice(skill.split("/").length);
  return full.includes("**") ? (full.split("/").at(-1) ?? "*") : below.join("/") || null;
}
