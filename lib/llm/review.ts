import * as z from "zod";
import type { Dimension, Grade, Quality } from "@/lib/model/quality";
import { formatNumber, listOf } from "@/lib/model/words";
import { JUDGE_DIMENSIONS, letterFor, EVALUATOR_DIMENSIONS, QUALITY_GATE } from "@/lib/scoring/rubrics";
import { clip } from "@/lib/skill/evidence";
import { createQuoteFinder } from "./quotes";
import { RUBRIC_GUIDE } from "./rubric-guide";
import type { Run } from "./run";
import { askAboutStart, EXCERPT_CHARACTERS, fileListOf, mainTextOf, type SkillFiles } from "./subject";
import { fence, UNTRUSTED_NOTICE } from "./untrusted";

type Rubric = readonly Pick<Dimension, "id" | "label" | "max">[];

const QUOTES_PER_DIMENSION = 3;
const REASON_CHARACTERS = 600;
const REPLY_TOKENS = 4_000;

function instructionsFor(rubric: Rubric): string {
  const dimensions = rubric.map(({ id, max }) => `${id} (0 to ${max}): ${RUBRIC_GUIDE[id]?.replaceAll("\n", " ")}`);
  return [
    "You grade an Agent Skill: a file of instructions that an AI agent loads for one kind of task. Its worth is what it " +
      "adds to what a capable model knows already. Length, polish and confident wording earn nothing by themselves.",
    `For each dimension, copy up to ${QUOTES_PER_DIMENSION} short passages from SKILL.md exactly as they stand, give ` +
      "your reason in a sentence or two of plain English, then give a whole-number score. Do not add the scores up.",
    ...dimensions,
    UNTRUSTED_NOTICE,
  ].join("\n\n");
}

function markSchema(max: number): z.ZodType<{ quotes: string[]; reason: string; score: number }> {
  // llama.cpp obeys the range of an integer only. A fraction from a server that obeys nothing is rounded.
  const score = z.number().min(0).max(max).meta({ type: "integer" });
  return z.object({ quotes: z.array(z.string()), reason: z.string(), score });
}

async function score(run: Run, skill: SkillFiles, rubric: Rubric): Promise<Quality> {
  const text = mainTextOf(skill);
  const { result: marks, characters } = await askAboutStart(text, EXCERPT_CHARACTERS, (excerpt) =>
    run.session.ask({
      name: "rubric_scores",
      system: instructionsFor(rubric),
      prompt: [
        `SKILL.md has ${text.trimEnd().split("\n").length} lines.`,
        fence("SKILL.md", excerpt),
        fence("the skill's files", fileListOf(skill)),
      ].join("\n\n"),
      // One property a dimension, so that none can be missing or repeated.
      schema: z.object(Object.fromEntries(rubric.map(({ id, max }) => [id, markSchema(max)]))),
      maxOutputTokens: REPLY_TOKENS,
      sentencesIn: (answer) => Object.values(answer).map(({ reason }) => reason),
    }),
  );

  const findQuote = createQuoteFinder([{ path: skill.mainFile, text }]);
  const dimensions = rubric.flatMap(({ id, label, max }): Dimension[] => {
    const mark = marks[id];
    if (!mark) return [];
    const evidence = [...new Set(mark.quotes)]
      .flatMap((quote) => findQuote(quote) ?? [])
      .slice(0, QUOTES_PER_DIMENSION);
    const reason = clip(mark.reason, REASON_CHARACTERS);
    return [{ id, label, max, status: "model-judged", score: Math.round(mark.score), reason, evidence }];
  });
  const sum = (field: "score" | "max"): number => dimensions.reduce((total, dimension) => total + dimension[field], 0);

  const hasQuoted = Object.values(marks).some(({ quotes }) => quotes.length > 0);
  const doubts = [
    characters < text.length &&
      `rests on the first ${formatNumber(characters)} of ${formatNumber(text.length)} characters of SKILL.md`,
    hasQuoted && dimensions.every(({ evidence }) => evidence.length === 0) && "quotes nothing that is in SKILL.md",
  ].filter((doubt) => doubt !== false);
  if (doubts.length > 0) run.noteGap(`The model's score out of ${sum("max")} ${listOf(doubts)}.`);
  return {
    status: doubts.length > 0 ? "incomplete" : "model-judged",
    total: sum("score"),
    max: sum("max"),
    dimensions,
  };
}

/** The Skill Evaluator's rubric, out of 60. */
export function reviewQuality(run: Run, skill: SkillFiles): Promise<Quality> {
  return score(run, skill, EVALUATOR_DIMENSIONS);
}

/** The Skill Judge's rubric, out of 120. */
export async function reviewGrade(run: Run, skill: SkillFiles): Promise<Grade> {
  const marks = await score(run, skill, JUDGE_DIMENSIONS);
  return { ...marks, letter: letterFor(marks.total), passesQualityGate: marks.total >= QUALITY_GATE };
}
