import type { NeedMention } from "./mention";
import type { SkillOutline } from "./outline";

const OPTIONAL = /\boptional(?:ly)?\b/i;
const OPENS_AS_OPTIONAL = /^\W*optional\b/i;
const OFFERS_A_CHOICE = /\b(?:or|either|one of)\b/i;

/** Whether the name stands in the text as a word of its own, in any letter case. */
export function isNamedIn(text: string, name: string): boolean {
  return text
    .toLowerCase()
    .split(/[^\w@/-]+/)
    .includes(name.toLowerCase());
}

/** "Optional: a, b" covers a whole list, and "a, b (optional)" only the entry that it stands in. */
function optionalEntries({ prerequisites, compatibility }: SkillOutline): string[] {
  return [...prerequisites, ...compatibility].flatMap(({ text }) =>
    text
      .split(/\n|[.;] /)
      .flatMap((sentence) => (OPENS_AS_OPTIONAL.test(sentence) ? sentence : sentence.split(/, (?![^(]*\))/)))
      .filter((entry) => OPTIONAL.test(entry)),
  );
}

function keysOfferedAsAChoice(mentions: NeedMention[], { prose, declarations, description }: SkillOutline): string[] {
  const keys = [...new Set(mentions.filter(({ kind }) => kind === "key").map(({ name }) => name))];
  if (keys.length < 2) return [];
  return [...description, ...declarations, ...prose]
    .flatMap(({ text }) => text.split(/[.;] /))
    .filter((sentence) => OFFERS_A_CHOICE.test(sentence))
    .map((sentence) => keys.filter((key) => sentence.includes(key)))
    .filter((named) => named.length > 1)
    .flat();
}

/** What the author calls optional, or offers as one of several, is not required, whatever example or script uses it. */
export function heedAuthor(mentions: NeedMention[], outline: SkillOutline): NeedMention[] {
  const optional = optionalEntries(outline).join("\n");
  const choices = new Set(keysOfferedAsAChoice(mentions, outline));
  const names = [...new Set(mentions.map(({ name }) => name))];
  const waived = new Set(names.filter((name) => choices.has(name) || isNamedIn(optional, name)));
  return mentions.map((mention) => (waived.has(mention.name) ? { ...mention, required: false } : mention));
}
