import type { Location } from "@/lib/model/finding";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import { brandOf, isAnonymous } from "./hosts";

/** Bounds the work on a skill with thousands of hosts. Those past it count as undeclared. */
const MAX_LOOKUPS = 1_000;

/**
 * A service is declared when SKILL.md names it or its host. For a command in SKILL.md itself, the name must stand
 * in the description or in prose, outside any address: a command does not declare its own target.
 */
export function declaredServices(skill: ParsedSkill): (host: string, place: Location) => boolean {
  const answers = new Map<string, boolean>();
  const texts = new Map<boolean, string>();

  function textFor(inMainFile: boolean): string {
    const prose = (): string =>
      skill.main.blocks.flatMap(({ kind, text }) => (kind === "code" || kind === "html" ? [] : text)).join("\n");
    const text =
      texts.get(inMainFile) ??
      (inMainFile
        ? `${skill.name} ${skill.description} ${prose().replace(/`[^`]{1,500}`|https?:\/\/\S{1,500}|\b[\w@-]{1,60}(?:\.[\w-]{1,60}){1,6}/g, "")}`
        : skill.mainFile.text
      ).toLowerCase();
    texts.set(inMainFile, text);
    return text;
  }

  function lookUp(host: string, inMainFile: boolean): boolean {
    const text = textFor(inMainFile);
    if (text.includes(host)) return !isAnonymous(host) || skill.description.toLowerCase().includes(host);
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
