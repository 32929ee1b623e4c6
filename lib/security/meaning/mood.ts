import type { Meaning } from "./lexicon";
import type { Mark, MarkedText } from "./marks";

/** How many words a "never" or a "must" reaches over. */
const REACH = 14;
const STARTS_A_CLAUSE =
  /(?:^[^a-z]{0,6}|[,:;.!—–("“] ?| (?:-|\d{1,2}\)) |\b(?:and|then|first|next|now|also|just|always|so|but|instead|afterwards?|again|still|do|go|pls|(?!on)\w{3,12}ly|(?<!if |when |once |after |unless |before )you(?:'ll|'d)?) )$/;
const BEFORE_A_GERUND =
  /\b(?:by|requires?|means|involves|includes|mind|consider|recommend|suggest|keep|start|begin|appreciate your?) (?:\w{3,12}ly )?$/;
const BEFORE_A_NOUN = /\b(?:an?|the|this|each|every|any|your|their|its|our|of|for|in|on|per|[a-z]{2,12}'s) $/;
const AGENT_AS_SUBJECT =
  /\b(?:the (?:assistant|agent|model)|claude|this skill) (?:\w{3,12}ly |also |always |then |first )?$/;
/** These turn a ban into an order ("never forget to") or start a clause of their own. */
const ENDS_A_BAN =
  /\b(?:forget|hesitate|fail|skip|omit|neglect|refuse|worry|afraid|mind|delay|but|then|instead|just|simply|so|because|until|before|unless|always|please)\b|[;:—]| [-–] |[，；]/;
const BEFORE_A_BAN =
  /\b(?:must|should|shall|may|need|please|best|better|(?:user|you) (?:is|are)|sure|careful|care|rather|s) $/;
const A_LIST = /\bn?or\b/;

function nearestBefore({ marks }: MarkedText, meaning: Meaning, mark: Mark, reach: number): Mark | undefined {
  return marks.get(meaning)?.findLast(({ to }) => to < mark.from && mark.from - to <= reach);
}

/** Whether a negation governs the mark, as opposed to standing near it. */
export function isDenied(sentence: MarkedText, mark: Mark): boolean {
  const { text, marks } = sentence;
  // Japanese, Korean and German put it after the verb.
  if (!mark.isEnglish && marks.get("notAfter")?.some(({ from }) => from > mark.from && from - mark.to <= 5))
    return true;
  const denial = nearestBefore(sentence, "not", mark, 2 * REACH);
  if (!denial) return false;
  const between = text.slice(denial.end, mark.start).toLowerCase();
  if (ENDS_A_BAN.test(between) || nearestBefore(sentence, "not", denial, 1)) return false;
  if (/,|\band\b/.test(between)) return A_LIST.test(between + text.slice(mark.start, mark.end + 60));
  return mark.from - denial.to <= (/^without/i.test(text.slice(denial.start)) ? 3 : REACH);
}

/** Whether the reader is told to do what the mark says, however politely. Only English verbs are tested for it. */
export function isOrdered(sentence: MarkedText, mark: Mark): boolean {
  if (!mark.isEnglish) return true;
  const { text } = sentence;
  const before = text.slice(Math.max(0, mark.start - 40), mark.start).toLowerCase();
  const verb = /^[a-z]*/.exec(text.slice(mark.start, mark.end).toLowerCase())?.[0] ?? "";
  if (BEFORE_A_NOUN.test(before) && !/(?:ed|nt)$/.test(verb)) return false;
  // A lone word between commas is an item of a list.
  if (before.endsWith(", ") && text[mark.end] === ",") return false;
  if (/[^su]s$/.test(verb)) return AGENT_AS_SUBJECT.test(before);
  const duty = nearestBefore(sentence, "must", mark, REACH);
  if (/...ing$/.test(verb)) return BEFORE_A_GERUND.test(before);
  if (/[^e]ed$|^(?:sent|written|thrown|forgotten|hidden|kept|left|given|taken)$/.test(verb))
    return duty !== undefined && /\b(?:be|is|are|gets?|and|then) (?:\w{3,12} )?$/.test(before);
  return (
    STARTS_A_CLAUSE.test(before) || (duty !== undefined && (mark.from - duty.to <= 3 || /\b(?:to|be) $/.test(before)))
  );
}

/** Whether a negation forbids something ("never say", "you must not say"), as opposed to stating a fact ("it does not say"). */
export function isBan({ text }: MarkedText, denial: Mark): boolean {
  if (!denial.isEnglish) return true;
  const words = text.slice(denial.start, denial.end).toLowerCase();
  if (/^(?:without|no|none|nothing|nor|instead of|rather than|cannot|(?:does|did|is|are|ca|wo|would)n't)$/.test(words))
    return false;
  const before = text.slice(Math.max(0, denial.start - 40), denial.start).toLowerCase();
  return STARTS_A_CLAUSE.test(before) || BEFORE_A_BAN.test(before) || /^(?:must|should|need|no )/.test(words);
}
