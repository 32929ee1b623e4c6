import { readSkill } from "@/lib/checks/content/reading";
import { sumOf } from "@/lib/checks/content/scale";
import type { Advice, Content, Dimension, Grade, Quality } from "@/lib/model/quality";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import { advise } from "./advice";
import { observe, type Assessment } from "./assessment";
import { describeContent, type ContentOptions } from "./describe-content";
import { estimate } from "./estimate";
import { explainDimension } from "./explain-dimension";
import { EVALUATOR_DIMENSIONS, JUDGE_DIMENSIONS, letterFor, QUALITY_GATE, type DIMENSIONS } from "./rubrics";
import { markSections } from "./section-marks";
import { WEIGHTS, type Weights } from "./weights";

interface QualityAssessment {
  quality: Quality;
  grade: Grade;
  content: Content;
  advice: Advice;
}

const stemSets = new WeakMap<Weights, Set<string>>();

function everydayStemsOf(weights: Weights): Set<string> {
  const stems = stemSets.get(weights) ?? new Set(weights.everydayStems.split(" "));
  stemSets.set(weights, stems);
  return stems;
}

function totalOf(dimensions: Dimension[], typicalError: number): Quality {
  const total = sumOf(dimensions, ({ score }) => score);
  return { status: "estimated", total, max: sumOf(dimensions, ({ max }) => max), typicalError, dimensions };
}

/** Scores a skill on both rubrics, whether or not it passes the gates. Cross-validation passes its own `weights`. */
export function assessQuality(
  skill: ParsedSkill,
  options: ContentOptions,
  weights: Weights = WEIGHTS,
): QualityAssessment {
  const everydayStems = everydayStemsOf(weights);
  const observation = observe(readSkill(skill), everydayStems);
  const { depth } = observation.subject.language;
  const assessment: Assessment = { ...observation, model: weights, formulas: weights.formulas[depth], everydayStems };
  const knowledge = Math.round(estimate(JUDGE_DIMENSIONS[0], observation.profile, assessment.formulas).score);
  const diagnosis = { ...observation, knowledge, ...markSections(assessment, knowledge) };
  const content = describeContent(diagnosis, weights, options);

  const explain = (spec: (typeof DIMENSIONS)[number]): Dimension => explainDimension(spec, assessment, content);
  const quality = totalOf(EVALUATOR_DIMENSIONS.map(explain), weights.typicalErrors[depth].quality);
  const grade = totalOf(JUDGE_DIMENSIONS.map(explain), weights.typicalErrors[depth].grade);
  return {
    quality,
    grade: { ...grade, letter: letterFor(grade.total), passesQualityGate: grade.total >= QUALITY_GATE },
    content,
    advice: advise(diagnosis, assessment, content.failurePatterns),
  };
}
