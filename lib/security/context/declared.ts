import type { Location } from "@/lib/model/finding";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import { brandOf, isAnonymous } from "./hosts";

/** Bounds the work on a skill with thousands of hosts. Those past it count as undeclared. */
const MAX_LOOKUPS = 1_000;

/**
 * A service is declared when SKILL.md names it or its host. For a command in SKILL.md itself, the name must stand
 * in the description or as a proper noun in the prose, outside any address: a command does not declare its own target.
 */
export function declaredServices(skill: ParsedSkill): (host: string, place: Location) => boolean {
  const answers = new Map<string, boolean>();
  let everything: string | undefined;
  let names: string | undefined;

  /** The name, the description, and the capitalised words of the prose. */
  function namesInMainFile(): string {
    const prose = skill.main.blocks
      .flatMap(({ kind, text }) => (kind === "code" || kind === "html" ? [] : text))
      .join("\n");
    const words = prose.replace(/`[^`]{1,500}`|https?:\/\/\S{1,500}/g, "").match(/\b[A-Z][\w-]{0,40}/g) ?? [];
    return `${skill.name} ${skill.description} ${words.join(" ")}`.toLowerCase();
  }

  function lookUp(host: string, inMainFile: boolean): boolean {
    const text = inMainFile ? (names ??= namesInMainFile()) : (everything ??= skill.mainFile.text.toLowerCase());
    if (text.includes(host)) return !isAnonymous(host) || skill.description.toLowerCase().includes(host);
    // A service's interface is on a host of its own.
    if (/^api\.(?:[\w-]+\.){2}/.test(host) && !isAnonymous(host) && text.includes(host.slice(3))) return true;
    const letters = brandOf(host)?.match(/[a-z\d]/g);
    return letters ? new RegExp(`\\b${letters.join("[ -]?")}${letters.length < 6 ? "\\b" : ""}`).test(text) : false;
  }

  return (host, { file }) => {
    const inMainFile = file === skill.mainFile.path;
    const key = `${inMainFile} ${host}`;
    if (!answers.has(key) && answers.size < MAX_LOOKUPS) answers.set(key, lookUp(host, inMainFile));
    return answers.get(key) ?? false;
  };
}
