import type { TriggerCase } from "@/lib/model/triggers";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import { readDescription } from "./description";
import { lengthOf, termsOf, wordCountOf } from "./terms";
import type { Trial } from "./trial";

/** Each runs from 0 to 1, and more is better. */
export const FEATURES = [
  "routed",
  "rejected",
  "subject",
  "conditions",
  "phrases",
  "names",
  "exclusions",
  "focus",
  "hasWhen",
  "nameTerms",
] as const;
export type Features = Record<(typeof FEATURES)[number], number>;

/** What a typical public skill reaches, used where the body cannot confirm the description. */
const TYPICAL = { routed: 0.75, confirmed: 0.85 };

function passRate(cases: TriggerCase[], expected: TriggerCase["expected"]): number {
  const judged = cases.filter((item) => item.expected === expected && item.passed !== null);
  return judged.length === 0 ? 1 : judged.filter((item) => item.passed).length / judged.length;
}

/** Rises fast at first and stops at `enough`, so that piling on more gains nothing. */
function saturating(count: number, enough: number): number {
  return Math.min(1, Math.log1p(count) / Math.log1p(enough));
}

export function measureFeatures(skill: ParsedSkill, { cases, body, isComparable }: Trial): Features {
  const parts = readDescription(skill.description);
  // A word counts only where the body bears it out. This is what makes padding worthless.
  const confirmed = (text: string): number => {
    const terms = Array.from(termsOf(text));
    return isComparable
      ? wordCountOf(terms.filter((term) => body.terms.has(term)))
      : wordCountOf(terms) * TYPICAL.confirmed;
  };
  const names = parts.offer.match(/(?<![.!?:] |^)\b[A-Z]\w+|\b\w+[A-Z0-9]\w*|\.\w{2,}/g) ?? [];
  return {
    routed: isComparable ? passRate(cases, "trigger") : TYPICAL.routed,
    rejected: passRate(cases, "no-trigger"),
    subject: saturating(confirmed(parts.offer), 30),
    conditions: saturating(confirmed(parts.conditions), 20),
    phrases: saturating(new Set(parts.phrases.filter((phrase) => confirmed(phrase) > 0)).size, 5),
    names: saturating(confirmed(names.join(" ")), 6),
    exclusions: Number(termsOf(parts.exclusions).size > 0),
    focus: Math.min(1, confirmed(parts.offer) / Math.max(1, lengthOf(parts.offer)) / 0.5),
    hasWhen: Math.min(1, confirmed(parts.conditions) / 2),
    nameTerms: Math.min(1, termsOf(skill.name).size / 3),
  };
}
