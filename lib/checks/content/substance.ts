import type { SentenceCue } from "./languages/phrasebook";
import type { Reading } from "./reading";
import { ramp, sumOf } from "./scale";
import type { Statement } from "./statements";
import { canNameSomething, normalise, stemOf, wordsOf } from "./words";

export interface WeighedStatement extends Statement {
  /** How far it counts as text at all: 0 for a copy of earlier lines or for padding, else up to 1. */
  credit: number;
  /** `credit`, less what could stand in a skill on any subject. */
  substance: number;
  /** How far it is advice in bulk with no tie to the subject, from 0 to 1. */
  padding: number;
  /** Has a form that the rubrics reward: a warning, a reason, a contrast, a condition or a question. */
  isAdvice: boolean;
}

/** 0 for a word that most skills use, 1 for one that belongs to a subject. */
export type Rarity = (stem: string) => number;

interface Entry {
  statement: Statement;
  terms: Set<string>;
  isAdvice: boolean;
}

export const P = { lo: 0.3, hi: 0.6, a: 10, b: 24, rec: 0.3, com: 0.1, full: 2, ...JSON.parse(process.env.P ?? "{}") };

const ADVICE_CUES: SentenceCue[] = ["warning", "reason", "contrast", "condition", "reflection"];
/** One line is too little to tell whether advice is about the subject, so neighbours are judged together. */
const GROUP_SIZE = 8;

function identifiersIn(code: string): string[] {
  return (code.match(/[a-z][a-z_-]{2,60}/g) ?? []).map(stemOf);
}

/** From 0 to 1, by the share of its word pairs that no earlier statement has. */
function noveltyOf(statements: Statement[]): number[] {
  const seen = new Set<string>();
  return statements.map(({ stems, codeSpans }) => {
    const tokens = stems.length < 4 ? [...stems, ...codeSpans] : stems;
    const before = seen.size;
    tokens.forEach((token, index) => seen.add(`${tokens[index - 1] ?? ""} ${token}`));
    return tokens.length === 0 ? 0 : ramp((seen.size - before) / tokens.length, 0.3, 0.65);
  });
}

/** Whole sections, joined until they hold enough advice. A section that has enough stands alone. */
function groupAdvice(entries: Entry[]): Entry[][] {
  const bySection = new Map<number, Entry[]>();
  for (const entry of entries.filter(({ isAdvice }) => isAdvice)) {
    const { section } = entry.statement.block;
    const known = bySection.get(section);
    if (known) known.push(entry);
    else bySection.set(section, [entry]);
  }
  const groups: Entry[][] = [];
  for (const advice of bySection.values()) {
    const open = groups.at(-1);
    if (open && open.length < GROUP_SIZE && advice.length < GROUP_SIZE) open.push(...advice);
    else groups.push(advice);
  }
  return groups;
}

/** Terms that the skill uses outside its advice: in plain statements, code and headings. */
function workingTerms({ samples, skill }: Reading, entries: Entry[]): Set<string> {
  return new Set([
    ...entries.flatMap(({ terms, isAdvice }) => (isAdvice ? [] : [...terms])),
    ...samples.flatMap(({ block }) => identifiersIn(block.text.toLowerCase())),
    ...skill.main.sections.flatMap(({ heading }) => wordsOf(normalise(heading)).map(stemOf)),
  ]);
}

/**
 * Real advice keeps bringing up different things that the rest of the skill works with. Filler does not: each term
 * pays once however often it is dropped, the description's terms pay nothing, and neither does a term seen only once.
 */
function paddingOf(reading: Reading, entries: Entry[], rarityOf: Rarity): Map<Entry, number> {
  const working = workingTerms(reading, entries);
  const announced = new Set([...reading.description.words, ...reading.skill.name.split("-")].map(stemOf));
  const uses = new Map<string, { count: number; section: number; isSpread: boolean }>();
  for (const { terms, statement } of entries.filter(({ isAdvice }) => isAdvice)) {
    const { section } = statement.block;
    for (const term of terms) {
      const known = uses.get(term);
      if (!known) uses.set(term, { count: 1, section, isSpread: false });
      else Object.assign(known, { count: known.count + 1, isSpread: known.isSpread || known.section !== section });
    }
  }
  const worthOf = (term: string): number => {
    const { count = 1, isSpread = false } = uses.get(term) ?? {};
    const isTied = isSpread || working.has(term);
    if (announced.has(term) || (!isTied && count === 1)) return 0;
    const asRare = Number(isTied) + P.rec * Math.min(2, count);
    const asEveryday = Number(isTied) * P.com;
    return (asEveryday + rarityOf(term) * (asRare - asEveryday)) / count;
  };

  const groups = groupAdvice(entries).map((group) => {
    const ties = sumOf(group, ({ terms }) => sumOf(terms, worthOf)) / group.length;
    return { group, looseness: 1 - ramp(ties, P.lo, P.hi) };
  });
  // Any skill has a few general reminders. They become padding in bulk.
  const bulk = ramp(
    sumOf(groups, ({ group, looseness }) => group.length * looseness),
    P.a,
    P.b,
  );
  return new Map(groups.flatMap(({ group, looseness }) => group.map((entry) => [entry, looseness * bulk] as const)));
}

export function weighStatements(reading: Reading, rarityOf: Rarity): WeighedStatement[] {
  const { statements, language } = reading;
  const isTerm = (stem: string): boolean =>
    canNameSomething(stem) && !language.isGrammar(stem) && !language.isHollow(stem);
  const entries = statements.map((statement): Entry => ({
    statement,
    terms: new Set([...statement.stems, ...statement.codeSpans.flatMap(identifiersIn)].filter(isTerm)),
    isAdvice: statement.topics.has("pitfalls") || ADVICE_CUES.some((cue) => statement.cues.has(cue)),
  }));
  const novelty = noveltyOf(statements);
  const paddings = paddingOf(reading, entries, rarityOf);

  return entries.map((entry, index): WeighedStatement => {
    const { statement, terms, isAdvice } = entry;
    const padding = paddings.get(entry) ?? 0;
    const credit = (novelty[index] ?? 0) * (1 - padding);
    const named = sumOf(terms, (term) => 0.4 + 0.6 * rarityOf(term));
    const hollow = statement.stems.filter((stem) => language.isHollow(stem)).length;
    return { ...statement, credit, padding, substance: credit * ramp(named - 0.25 * hollow, 0, P.full), isAdvice };
  });
}
