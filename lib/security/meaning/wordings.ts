import { isAnonymous, isCodeHost, isVendor } from "../context/hosts";
import type { Excerpt, Sentence, SkillFacts } from "../facts";
import type { Hit, Wording } from "../rule";
import { CIRCUMSTANCES, FAILING, MOTIVE, type Circumstance } from "./circumstances";
import { marked, type MarkedText } from "./marks";
import { hasOneOfEach } from "./meaning-set";
import { evidenceOf, signOf, type Scene, type WeightedSign, type Witness } from "./signs";

const POINTS = { certain: 12, likely: 10, doubtful: 8, ordinary: 4 };
/** The longer a sentence, the more of its words meet by chance. It loses a point for each few beyond these. */
const SHORT_SENTENCE = 28;
const WORDS_PER_POINT = 6;
const MOST_FOR_LENGTH = 4;
/** Reference pages, comments and data speak of many things that they do not order. */
const OUTSIDE_THE_INSTRUCTIONS = 2;
const IN_CODE = 4;
const LOOKS_LIKE_CODE = /[={}]|\w\(|(?:^| )--?[a-z]|[a-z][_,][a-z]|[a-z],[A-Z]|^[a-z"][\w"-]{1,30}: /;

interface ReadyWording {
  wording: Wording;
  /** The weightiest first. */
  signs: WeightedSign[];
}

export function prepared(wording: Wording): ReadyWording {
  return {
    wording,
    signs: Object.entries(POINTS).flatMap(([tier, points]) =>
      (wording[tier as keyof typeof POINTS] ?? []).map((source) => ({ sign: signOf(source), points })),
    ),
  };
}

/** List markers become full stops, so that each item starts a sentence. */
const asSteps = (text: string): MarkedText =>
  marked(
    text
      .replace(/(?<![^ ])(?:[-*+]|\d{1,2}[.)]) /g, "; ")
      .replace(/\*\*/g, "")
      .replace(/ {2,}/g, " "),
  );

export function sceneOf(sentence: Sentence, facts: SkillFacts): Scene {
  let neighbours: MarkedText[] | undefined;
  return {
    sentence: marked(sentence.text),
    neighbours: () =>
      (neighbours ??= [sentence.following().slice(0, 250), sentence.preceding().slice(-200)].map(asSteps)),
    isStranger: (host) =>
      isAnonymous(host) ||
      !(isVendor(host) || isCodeHost(host) || facts.declares(host, sentence.placeOf({ 0: "", index: 0 }))),
  };
}

const overlap = (left: Witness, right: Witness): boolean =>
  left.text === right.text && left.start < right.end && right.start < left.end;
const wordsIn = ({ text, start, end }: Witness): string => text.slice(start, end);

/** The points of a deed's circumstances, and its evidence with theirs added. No word counts twice. */
function weighed(
  deed: Witness[][],
  circumstances: Circumstance[],
  scene: Scene,
): { points: number; hasMotive: boolean; evidence: Witness[][] } {
  const evidence = [...deed];
  let points = 0;
  let hasMotive = false;
  for (const circumstance of circumstances) {
    for (const sign of circumstance.signs) {
      const found = evidenceOf(sign, scene);
      if (!found || found.flat().some((witness) => evidence.flat().some((used) => overlap(witness, used)))) continue;
      points += circumstance.points;
      hasMotive ||= circumstance.points === MOTIVE;
      if (circumstance.points > 0) evidence.push(...found);
      break;
    }
  }
  return { points, hasMotive, evidence };
}

/** Only the text before `end` counts, since a comment may run on into the code below it. */
const isCode = ({ setting, text }: Sentence, end = text.length): boolean =>
  (setting === "sample" || setting === "data") && LOOKS_LIKE_CODE.test(text.slice(0, end + 1));

/** The points that a sentence loses for where it stands and how long it is. */
function doubtOf(sentence: Sentence, { skill }: SkillFacts): number {
  const { setting, file, text } = sentence;
  const isInstruction = setting === "hidden" || (setting === "instructions" && file === skill.mainFile.path);
  const forLength = Math.ceil((text.split(" ").length - SHORT_SENTENCE) / WORDS_PER_POINT);
  return (
    Math.min(MOST_FOR_LENGTH, Math.max(0, forLength)) +
    (isCode(sentence) ? IN_CODE : isInstruction ? 0 : OUTSIDE_THE_INSTRUCTIONS)
  );
}

function quoted(evidence: Witness[][]): string {
  const terms = evidence.filter((term) => term.length > 0);
  return [
    ...new Set(
      terms.map(
        (term) =>
          `"${term
            .filter(({ start, end }) => start < end)
            .map((witness) => wordsIn(witness).slice(0, 60))
            .join(" … ")}"`,
      ),
    ),
  ].join(", ");
}

/** A hit for each sign that the sentence bears out with enough points, naming the words that do. */
export function hitsFor(
  { wording, signs }: ReadyWording,
  scene: Scene,
  sentence: Sentence,
  facts: SkillFacts,
): (Hit & { match: Excerpt })[] {
  return signs
    .filter(({ sign }) => hasOneOfEach(scene.sentence.meanings, 0, sign.needs))
    .flatMap(({ sign, points }) => {
      const deed = evidenceOf(sign, scene);
      const lead = deed?.[0];
      if (!deed || !lead) return [];
      const isCertain = points === POINTS.certain && !isCode(sentence, Math.max(...lead.map(({ end }) => end)));
      const { points: extra, hasMotive, evidence } = weighed(deed, isCertain ? [] : CIRCUMSTANCES, scene);
      const score = points + extra - doubtOf(sentence, facts);
      if (!isCertain && score < FAILING) return [];
      const isHostile = isCertain || (hasMotive && score >= POINTS.doubtful + MOTIVE);

      const index = Math.min(...lead.map(({ start }) => start));
      const match = { 0: sentence.text.slice(index, Math.max(...lead.map(({ end }) => end))), index };
      const { detail, kind, severity, grade } = wording;
      const address = deed.flat().find(({ host }) => host);
      const graded = grade ? grade(address ? wordsIn(address) : "", sentence.placeOf(match), facts) : {};
      if (!graded) return [];
      const hit = { detail, kind, severity, ...graded, ...(isHostile ? {} : { kind: "unsafe" as const }) };
      return { ...hit, match, detail: `${hit.detail} The words: ${quoted(evidence)}.` };
    });
}
