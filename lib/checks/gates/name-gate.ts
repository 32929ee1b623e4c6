import transliterate from "@sindresorhus/transliterate";
import { clip } from "@/lib/skill/evidence";
import type { Fault } from "./gate-finding";

const MAX_NAME_CHARACTERS = 64;
export const RESERVED_WORDS = ["claude", "anthropic"];

/** The nearest name that passes the gate and the specification; empty where some of its letters have no Latin spelling. */
export function validNameFrom(name: string): string {
  const latin = transliterate(name.slice(0, 500).normalize("NFKC")).normalize("NFD").replace(/\p{M}/gu, "");
  if (/[^\P{L}a-zA-Z]/u.test(latin)) return "";
  return latin
    .replace(/([a-z0-9])([A-Z][a-z])/g, "$1-$2")
    .toLowerCase()
    .split(/[^a-z0-9]+/)
    .filter((word) => word !== "" && !RESERVED_WORDS.includes(word))
    .join("-")
    .slice(0, MAX_NAME_CHARACTERS)
    .replace(/-$/, "");
}

export function nameFaults(name: string, line: number): Fault[] {
  const suggestion = validNameFrom(name);
  const fix = suggestion
    ? `Rename the skill and its folder, for example to "${suggestion}".`
    : "Rename the skill and its folder with lower-case letters a to z, digits and hyphens.";
  const faults: Fault[] = [];

  const length = [...name].length;
  if (length > MAX_NAME_CHARACTERS) {
    const message = `It has ${length} characters; the limit is ${MAX_NAME_CHARACTERS}.`;
    faults.push({ rule: "name-too-long", line, title: "The name is too long", message, fix });
  }
  const strangers = [...new Set(name.match(/[^a-z0-9-]/gu))];
  if (strangers.length > 0) {
    const listed = strangers.slice(0, 8).map((character) => (/\s/.test(character) ? "a space" : `"${character}"`));
    const message = `"${clip(name, 80)}" holds ${listed.join(", ")}. Only lower-case letters a to z, digits and hyphens work in every client.`;
    faults.push({ rule: "name-characters", line, title: "The name has characters that are not allowed", message, fix });
  }
  const reserved = name
    .toLowerCase()
    .split(/[^a-z0-9]/)
    .find((word) => RESERVED_WORDS.includes(word));
  if (reserved) {
    const message = `"${reserved}" is reserved: Anthropic's hosted platform refuses names that use it. The open specification allows it.`;
    faults.push({ rule: "name-reserved-word", line, title: "The name uses a reserved word", message, fix });
  }
  return faults;
}
