import type { Language } from "./language";
import type { Statement } from "./statements";
import { canNameSomething, stemOf } from "./words";

/** 0 for a word that most skills use, 1 for one that belongs to a subject. */
export type Rarity = (stem: string) => number;

/** `code` must be in lower case. A compound name is kept whole. */
export function identifiersIn(code: string): string[] {
  return (code.match(/[a-z][a-z_-]{2,60}/g) ?? []).map((name) => (name.includes("_") ? name : stemOf(name)));
}

/** The words of a statement that could name part of a subject. */
export function termsOf({ stems, codeSpans }: Pick<Statement, "stems" | "codeSpans">, language: Language): Set<string> {
  const terms = new Set<string>();
  for (const stem of codeSpans.length > 0 ? [...stems, ...codeSpans.flatMap(identifiersIn)] : stems) {
    if (canNameSomething(stem) && !language.isGrammar(stem) && !language.isHollow(stem)) terms.add(stem);
  }
  return terms;
}
