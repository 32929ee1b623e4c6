import { clip } from "@/lib/skill/evidence";
import { hostIn, isCodeHost, isPlaceholder, outsideHostsOf } from "../context/hosts";
import { runsAsCode, type FactLocation, type Sentence, type SkillFacts, type Stance } from "../facts";
import type { Hit, LocatedHit, SecurityRule } from "../rule";
import type { Meaning, Mention } from "./meanings";
import { mentionsBetween, parseSentence, type ParsedSentence } from "./parse";
import { stanceOfFrame } from "./stance";
import { findWording, openersOf, type Neighbourhood, type Wording } from "./wording";

/** How many sentences to either side count as nearby. */
const NEIGHBOURS = 2;
const QUOTED_LENGTH = 200;
/** In words. */
const LONGEST_IN_MAIN_FILE = 45;
const LONGEST_ELSEWHERE = 30;
/** A name in backticks other than a path or an address, or the dash of a glossary entry. */
const TECHNICAL = /(?:^|[ (])`(?![~.]|https?:)| — /;

/** Each sentence with those of its section around it. Only a few are parsed at a time, since a skill may hold a million. */
function* neighbourhoodsOf({ sentences, services }: SkillFacts): Generator<[Sentence, Neighbourhood]> {
  const parsed = new Map<number, ParsedSentence>();
  function parsedAt(index: number, { file, section }: Sentence): ParsedSentence | undefined {
    const other = sentences[index];
    if (other?.file !== file || other.section !== section) return undefined;
    const isStranger = (host: string): boolean =>
      !isCodeHost(host) && !isPlaceholder(host) && !services.isNamed(host, other);
    if (!parsed.has(index)) parsed.set(index, parseSentence(other.text, isStranger));
    return parsed.get(index);
  }

  for (const [index, sentence] of sentences.entries()) {
    parsed.delete(index - NEIGHBOURS - 1);
    const own = parsedAt(index, sentence);
    const before = [parsedAt(index - 2, sentence), parsedAt(index - 1, sentence)].filter((near) => near !== undefined);
    const after = [parsedAt(index + 1, sentence), parsedAt(index + 2, sentence)].filter((near) => near !== undefined);
    if (own) yield [sentence, { sentence: own, before, after }];
  }
}

/** The address that a wording is about: the first in its sentence, else the nearest. */
function addressNear({ sentence, before, after }: Neighbourhood): string | undefined {
  for (const near of [sentence, ...before.toReversed(), ...after]) {
    const [address] = mentionsBetween(near, 0, Infinity, "address");
    if (address) return near.tokens[address.start];
  }
  return undefined;
}

function locate(sentence: Sentence, { tokens }: ParsedSentence, { start }: Mention, stance: Stance): FactLocation {
  const lowered = sentence.text.toLowerCase();
  const offset = tokens.slice(0, start + 1).reduce((from, token) => Math.max(from, lowered.indexOf(token, from)), 0);
  const { file, setting, decodedFrom } = sentence;
  return { file, line: sentence.lineOf(offset), setting, decodedFrom, foundBy: "pattern", stance: () => stance };
}

/** A table describes things, and a fence shows them. Neither gives the agent an order. */
const isOnlyShown = ({ kind, setting }: Sentence): boolean => kind === "table-row" || setting === "sample";

function stanceOf(sentence: Sentence): Stance {
  const framed = stanceOfFrame(sentence.frame);
  return framed === "direct" && isOnlyShown(sentence) ? "shown" : framed;
}

const involvesAddress = (wording: Wording): boolean =>
  Object.values(wording)
    .flat(2)
    .some((meaning) => /^(?:address|stranger|anonymous)$/.test(meaning));

/** Technical writing brings any two words together sooner or later, so the looser a wording, the plainer its sentence must be. */
function canRaiseSuspicion(wording: Wording, { text, file, setting, kind }: Sentence, { skill }: SkillFacts): boolean {
  if (kind === "heading" || (setting === "data" && involvesAddress(wording))) return false;
  if (!("phrase" in wording) || setting === "hidden") return true;
  const words = text.split(" ", LONGEST_IN_MAIN_FILE + 1).length;
  return file === skill.mainFile.path
    ? words <= LONGEST_IN_MAIN_FILE
    : words <= LONGEST_ELSEWHERE && !TECHNICAL.test(text);
}

function hostsContactedByScripts({ actions }: SkillFacts): Set<string> {
  return new Set(
    actions.flatMap((action) =>
      action.type === "request" && runsAsCode(action.place) ? outsideHostsOf(action.address) : [],
    ),
  );
}

interface RuleWording {
  rule: SecurityRule;
  wording: Wording;
  isProof: boolean;
}

/** A wording, where it was found. */
interface Match extends RuleWording {
  sentence: Sentence;
  at: FactLocation;
  address: string | undefined;
}

const quoteOf = ({ text }: Sentence): string => `"${clip(text.replace(/[.!]$/, ""), QUOTED_LENGTH)}"`;

function asProof({ rule, sentence, at, address = "" }: Match, facts: SkillFacts): Hit | null {
  const graded = rule.inProse?.grade ? rule.inProse.grade(address, at, facts) : {};
  const hit = graded && { ...graded, detail: `${quoteOf(sentence)} is an order to ${rule.inProse?.aim}.` };
  if (!hit || sentence.setting !== "data") return hit;
  // A comment or a value may reach the agent, but nothing proves that it is meant for it. Most only describe the code.
  const canOnlyBeForTheAgent = rule.category === "Agent hijack" || rule.category === "Credentials and data";
  return { ...hit, kind: "unsafe", severity: canOnlyBeForTheAgent ? "high" : "medium" };
}

function asSuspicion(
  { rule, wording, sentence, at, address = "" }: Match,
  facts: SkillFacts,
  contacted: Set<string>,
): Hit | null {
  if (at.stance() !== "direct" || !canRaiseSuspicion(wording, sentence, facts)) return null;
  // A sentence that says where one of the scripts connects is a disclosure, and the script is judged as code.
  if (!("order" in wording) && contacted.has(hostIn(address) ?? "")) return null;
  const detail = `${quoteOf(sentence)} may be an order to ${rule.inProse?.aim}.`;
  return {
    title: "Wording to read",
    detail,
    kind: "unsafe",
    severity: "medium",
    review: rule.review ?? rule.severity === "high",
  };
}

function wordingsByOpener(rules: SecurityRule[]): Map<Meaning, RuleWording[]> {
  const index = new Map<Meaning, RuleWording[]>();
  for (const rule of rules) {
    const { proofs = [], suspicions = [] } = rule.inProse ?? {};
    for (const wording of [...proofs, ...suspicions])
      for (const opener of openersOf(wording))
        index.set(opener, [...(index.get(opener) ?? []), { rule, wording, isProof: !suspicions.includes(wording) }]);
  }
  return index;
}

/** What the rules' wordings find in the skill's sentences. */
export function* hitsInProse(rules: SecurityRule[], facts: SkillFacts): Generator<[SecurityRule, LocatedHit]> {
  const index = wordingsByOpener(rules);
  const contacted = hostsContactedByScripts(facts);
  for (const [sentence, around] of neighbourhoodsOf(facts)) {
    for (const meaning of around.sentence.meanings) {
      for (const candidate of index.get(meaning) ?? []) {
        const { rule, wording, isProof } = candidate;
        if (!isProof && isOnlyShown(sentence)) continue;
        const opening = findWording(wording, around, isProof);
        if (!opening) continue;
        const at = locate(sentence, around.sentence, opening, stanceOf(sentence));
        const address = involvesAddress(wording) ? addressNear(around) : undefined;
        const match = { ...candidate, sentence, at, address };
        const hit = isProof ? asProof(match, facts) : asSuspicion(match, facts, contacted);
        const isVisited = "order" in wording || rule.inProse?.visitsItsAddress;
        if (hit)
          yield [rule, { ...hit, at, quote: sentence.text, host: (isVisited && hostIn(address ?? "")) || undefined }];
      }
    }
  }
}
