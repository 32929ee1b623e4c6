import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import { normalise } from "@/lib/text/words";
import { detectLanguage, type Language } from "./language";
import type { Cue } from "./languages/phrasebook";
import { proseWordsOf } from "./words";

export interface DescriptionFacts {
  /** Whether frontmatter that a client can read gives a name and a description. */
  isReadable: boolean;
  /** Whether these keep to the specification's lengths and characters. */
  isValid: boolean;
  /** Where its text starts. A description can run over several lines. */
  line: number;
  triggerLine: number;
  exclusionLine: number;
  words: string[];
  sentences: number;
  hasTrigger: boolean;
  /** The trigger is a situation ("when the user…") and not just a purpose ("use for…"). */
  namesSituation: boolean;
  hasExclusion: boolean;
  quotedPhrases: number;
  /** It retells the steps, which tempts an agent to follow the summary and skip the body. */
  retellsWorkflow: boolean;
}

const LONGEST_DESCRIPTION = 1_024;
const QUOTED = /"[^"]{2,80}"|“[^”]{2,80}”|「[^」]{1,80}」|«[^»]{2,80}»|(?<![a-z])'[^']{3,80}'(?![a-z])/g;
const SEQUENCE = /\bthen\b|\bfinally\b|\bstep \d|→|->|然后|最后/g;

export function readDescription(
  { description, frontmatter, main }: ParsedSkill,
  bodyLanguage: Language,
): DescriptionFacts {
  const text = normalise(description.slice(0, 2 * LONGEST_DESCRIPTION).replace(/\s+/g, " "));
  const words = proseWordsOf(text);
  // A description is often in another language than the body.
  const languages = [detectLanguage([{ words }]), bodyLanguage];
  const says = (cue: Cue, part = text): boolean => languages.some((language) => language.says(cue, part));
  const { line: keyLine = 1, endLine = 1 } = frontmatter.fields.get("description") ?? {};
  const line =
    endLine > keyLine && /:\s*[>|]?[+-]?\s*$/.test(main.lines[keyLine - 1]?.slice(0, 40) ?? "") ? keyLine + 1 : keyLine;
  const lineSaying = (cue: Cue): number => {
    const lines = main.lines.slice(line - 1, endLine);
    return (
      line +
      Math.max(
        0,
        lines.findIndex((each) => says(cue, normalise(each.slice(0, LONGEST_DESCRIPTION)))),
      )
    );
  };
  const name = frontmatter.fields.get("name")?.value;
  const isReadable = !frontmatter.problem && description !== "" && name !== undefined && name !== null && name !== "";
  return {
    isReadable,
    isValid: isReadable && /^[a-z0-9-]{1,64}$/.test(String(name)) && [...description].length <= LONGEST_DESCRIPTION,
    line,
    triggerLine: lineSaying("trigger"),
    exclusionLine: lineSaying("exclusion"),
    words,
    sentences: text.split(/[.!?।] (?=.{12})|[。！？](?=.{4})/).length,
    hasTrigger: says("trigger") || says("situation"),
    namesSituation: says("situation"),
    hasExclusion: says("exclusion"),
    quotedPhrases: new Set(text.match(QUOTED)).size,
    retellsWorkflow: (text.match(SEQUENCE)?.length ?? 0) >= 2,
  };
}
