import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import { sentencesOf } from "@/lib/text/sentences";
import { normalise } from "@/lib/text/words";
import { namesAnotherSubject, namingStemsOf } from "./empty-wording";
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
  /** Normalised, without the exclusions. */
  offer: string;
  /** The sentences that say what it is not for, as written. */
  exclusions: string[];
  quotedPhrases: number;
  /** It retells the steps, which tempts an agent to follow the summary and skip the body. */
  retellsWorkflow: boolean;
}

const LONGEST_DESCRIPTION = 1_024;
const QUOTED = /"[^"]{2,80}"|“[^”]{2,80}”|「[^」]{1,80}」|«[^»]{2,80}»|(?<![a-z])'[^']{3,80}'(?![a-z])/g;
const SEQUENCE = /\bthen\b|\bfinally\b|\bstep \d|→|->|然后|最后/g;
/** Authors often add a trigger or an exclusion without ending the sentence before it. */
const CLAUSE_START =
  / (?=(?:Use (?:when|for)|Do (?:not|NOT)|Don['’]t|Not for|Never use)\b)|(?<=[;—]) (?=(?:do )?not\b)/;

function beforeExclusion(sentence: string, language: Language): string {
  const start = language.find("exclusion", sentence);
  return start === -1 ? sentence : sentence.slice(0, start);
}

/** A trigger or an exclusion that names nothing, such as "Do not use for other things", is read as absent. */
export function readDescription(
  { name: skillName, description, frontmatter, main }: ParsedSkill,
  bodyLanguage: Language,
): DescriptionFacts {
  const written = description.slice(0, 2 * LONGEST_DESCRIPTION);
  // A description is often in another language than the body.
  const languages = [detectLanguage([{ words: proseWordsOf(normalise(written)) }]), bodyLanguage];
  const says = (cue: Cue, part: string): boolean => languages.some((language) => language.says(cue, part));
  const saysSomething = (part: string): boolean =>
    says("exclusion", part)
      ? namesAnotherSubject(part, skillName)
      : !says("trigger", part) || namingStemsOf(part).length > 0;
  const parts = sentencesOf(written)
    .flatMap((sentence) => sentence.split(CLAUSE_START))
    .filter((part) => saysSomething(normalise(part)));
  const exclusions = parts.filter((part) => says("exclusion", normalise(part)));
  const text = normalise(parts.join(" "));
  const words = proseWordsOf(text);
  // "Do not use for …" holds the words of a trigger, but is none.
  const offer = parts.map((part) => languages.reduce(beforeExclusion, normalise(part))).join(" ");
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
    hasTrigger: says("trigger", offer) || says("situation", offer),
    namesSituation: says("situation", offer),
    offer,
    exclusions,
    quotedPhrases: new Set(text.match(QUOTED)).size,
    retellsWorkflow: (text.match(SEQUENCE)?.length ?? 0) >= 2,
  };
}
