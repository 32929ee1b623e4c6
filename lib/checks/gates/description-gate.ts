import { clip } from "@/lib/skill/evidence";
import type { FrontmatterField } from "@/lib/skill/yaml-fields";
import type { Fault } from "./gate-finding";

const MAX_DESCRIPTION_CHARACTERS = 1_024;

/** An apostrophe inside a word neither opens nor closes a quotation. */
const QUOTED =
  /"[^"]{0,400}"|“[^”]{0,400}”|`[^`]{0,400}`|「[^」]{0,400}」|«[^»]{0,400}»|(?<![\p{L}\p{N}])['‘](?:[^'’]|['’](?=\p{L})){1,400}['’]/gu;

/** Not inside a path, an address or a compound such as I/O, my-app and us-east-1. */
const PRONOUN =
  /(?<![\p{L}\p{N}_/.@$-])(?:I|[Mm]y|me|myself|[Ww]e|[Oo]urs?|us|[Yy]ou(?:rs?|rself)?|YOUR?)(?![\p{L}\p{N}_/&²-]|\.\p{L})/gu;
const BEFORE_ROMAN_ONE =
  /\b(?:type|phase|part|level|class|stage|series|tier|act|annex|title|volume|chapter|war|grade) $/i;

const MARKER = String.raw`(?:TODO|TBD|FIXME|XXX|PLACEHOLDER)`;
/** A marker counts only where it stands in for text, so that a skill about to-do lists or TODO.md passes. */
const PLACEHOLDERS = [
  new RegExp(String.raw`^[\s[(<{.…]*(?:${MARKER}|description|n/a|none|wip|changeme|\.\.\.|…)[\s\])>}.!]*$`, "i"),
  new RegExp(
    String.raw`(?:^|[.!?] |[[<{] ?)${MARKER}(?: ?[:\]>}]| [-–—] |\.?$| (?:add|fill|write|describe|complete|replace|update)\b)`,
  ),
  /^(?:todo|tbd|fixme) ?: ?(?:add|fill|write|describe|complete|replace|update|explain)\b/i,
  new RegExp(String.raw`\b(?:[Ww]hen|:) ${MARKER}\.?$`),
  /^lorem ipsum\b|\blorem ipsum dolor\b/i,
  /[[<{] ?(?:insert|describe|fill in|replace (?:this|with)|add (?:a |your )?description|your (?:skill|description)|what (?:this|the) skill|what it does|when to use|skill[ _-]description|(?:brief |short )?description ?[\]>}])/i,
  /\b(?:use|trigger|invoke)[a-z ]{0,20} (?:when|for):? (?:\[[a-z][a-z ]{2,40}\]|<[a-z][a-z ]{2,40}>)(?:[.,]|$)/i,
  /^\[[^\]]{3,200}\]\.?(?: \[[^\]]{3,200}\]\.?){1,5}$/,
  /^\$?\{\{?[\w .-]{1,60}\}?\}$|^<[\w .-]{1,60}>$/,
  /\b(?:your )?(?:skill )?description (?:goes )?here\b/i,
  /^replace (?:this )?with (?:a |the |your )?(?:\w+ )?description\b/i,
  /^(?:an? )?(?:(?:brief|short|clear|one-line) )?description of (?:what )?(?:this|the|your|my) skill\b/i,
  /^(?:describe )?what (?:this|the|your) skill does\b/i,
];

export interface DescriptionCheck {
  failures: Fault[];
  warnings: Fault[];
}

function pronounsIn(unquoted: string): string[] {
  const words = [...unquoted.matchAll(PRONOUN)]
    .filter(
      ({ 0: word, index }) => word !== "I" || !BEFORE_ROMAN_ONE.test(unquoted.slice(Math.max(0, index - 12), index)),
    )
    .map(([word]) => word);
  return [...new Set(words)];
}

function voiceFault(words: string[], line: number): Fault {
  return {
    rule: "description-voice",
    line,
    title: "The description is not in the third person",
    message: `It says ${words.map((word) => `"${word}"`).join(", ")}. The description goes into the agent's own prompt, where it is unclear who that is.`,
    fix: 'Say what the skill does and when, as in "Converts … Use when the user …". Put a user\'s own words in quotation marks.',
  };
}

export function checkDescription(description: string, field: FrontmatterField, strict: boolean): DescriptionCheck {
  const { line } = field;
  const check: DescriptionCheck = { failures: [], warnings: [] };
  const length = [...description].length;
  if (length > MAX_DESCRIPTION_CHARACTERS) {
    check.failures.push({
      rule: "description-too-long",
      line,
      title: "The description is too long",
      message: `It has ${length} characters; the limit is ${MAX_DESCRIPTION_CHARACTERS}.`,
      fix: `Cut at least ${length - MAX_DESCRIPTION_CHARACTERS} characters. Keep what the skill does and when to use it, and move the rest into the body.`,
    });
  }

  const unquoted = description.replace(/\s+/g, " ").replace(QUOTED, "“”");
  if (PLACEHOLDERS.some((pattern) => pattern.test(unquoted))) {
    check.failures.push({
      rule: "description-placeholder",
      line,
      title: "The description is an unfilled placeholder",
      message: `It still holds template text. It reads "${clip(description, 120)}". An agent picks skills by their descriptions, so it would never pick this one.`,
      fix: "Replace it with what the skill does and when to use it.",
    });
  } else if (Array.isArray(field.value)) {
    check.failures.push({
      rule: "description-not-text",
      line,
      title: "The description is a list, not text",
      message: "YAML reads a value in square brackets, or lines that start with a hyphen, as a list.",
      fix: "Write the description as sentences, in double quotes.",
    });
  }

  const pronouns = pronounsIn(unquoted);
  // Read literally, the third-person rule rejects well-made skills, so by default only the plainest breach fails.
  const fails = strict || /^(?:I|you) can\b/i.test(unquoted);
  if (pronouns.length > 0) (fails ? check.failures : check.warnings).push(voiceFault(pronouns, line));
  return check;
}
