import type { DescriptionMatch } from "@/lib/model/benchmark";
import { findContradiction } from "./contradiction";
import { nameStemsOf, readKeyWords, type DescriptionTerms } from "./description-terms";
import { measureMatch, uniqueSubjects, type MatchFeatures } from "./match-features";
import { MATCH_WEIGHTS, type MatchWeights } from "./match-weights";

export interface DescriptionPair {
  name?: string | undefined;
  tested: string;
  current: string;
}

export function normaliseDescription(description: string): string {
  return description.trim().replace(/\s+/g, " ");
}

function weigh(features: MatchFeatures, weights: MatchWeights): number {
  const names = Object.keys(features) as (keyof MatchFeatures)[];
  return names.reduce((sum, name) => sum + weights[name] * features[name], weights.bias);
}

/** The same first sentence is the same core capability, provided that it says something. */
function opensAlike(tested: DescriptionTerms, current: DescriptionTerms): boolean {
  const stems = ({ opening }: DescriptionTerms): string => opening.map((term) => term.stem).join(" ");
  return tested.opening.length >= 3 && stems(tested) === stems(current);
}

function subjectWords(own: DescriptionTerms, other: DescriptionTerms): string {
  const terms = uniqueSubjects(own, other).slice(0, 3);
  return terms.map(({ word }) => `"${word}"`).join(", ");
}

function explain(features: MatchFeatures, tested: DescriptionTerms, current: DescriptionTerms): string[] {
  const [dropped, added] = [subjectWords(tested, current), subjectWords(current, tested)];
  return [
    `${Math.round(features.containment * 100)}% of the key words of one description are in the other.`,
    ...(dropped === "" && added === "" ? ["Both open with the same capability."] : []),
    ...(dropped === "" ? [] : [`Only the tested description opens with ${dropped}.`]),
    ...(added === "" ? [] : [`Only the current description opens with ${added}.`]),
    ...(features.fadedName > 0.5 ? ["The current description no longer opens with a word of the skill's name."] : []),
  ];
}

function compareWith(pair: DescriptionPair, weights: MatchWeights): DescriptionMatch {
  const testedText = normaliseDescription(pair.tested);
  const currentText = normaliseDescription(pair.current);
  if (testedText === "" || currentText === "") return { match: "different", reasons: ["A description is empty."] };
  if (testedText === currentText) return { match: "exact", reasons: ["The descriptions are the same."] };

  const [tested, current] = [readKeyWords(testedText), readKeyWords(currentText)];
  const nameStems = nameStemsOf(pair.name);
  const contradiction = findContradiction(tested, current, nameStems);
  if (contradiction !== null) return { match: "different", reasons: [contradiction] };
  const features = measureMatch(nameStems, tested, current);
  const isRevision = opensAlike(tested, current) || weigh(features, weights) > 0;
  return { match: isRevision ? "near" : "different", reasons: explain(features, tested, current) };
}

/** Are these two descriptions of one skill? A revision adds or trims; a different skill swaps its subject. */
export function compareDescriptions(pair: DescriptionPair): DescriptionMatch {
  return compareWith(pair, MATCH_WEIGHTS);
}

export function isNear(pair: DescriptionPair, weights: MatchWeights): boolean {
  return compareWith(pair, weights).match !== "different";
}
