import { count, formatNumber, revealInvisible, shorten } from "@/lib/model/words";
import { NOT_TESTED_MESSAGE, OLDER_VERSION_MESSAGE } from "@/lib/model/benchmark-messages";
import type { Evaluation } from "@/lib/model/evaluation";
import { VERDICT_LABELS } from "@/lib/model/labels";
import type { Grade, Quality } from "@/lib/model/quality";
import { printable } from "../printable";
import type { Level, Problem } from "../problems";
import {
  benchmarkLines,
  factsOf,
  pointerLines,
  precisionOf,
  scoreWords,
  sourceWords,
  triggerOutcome,
  VERDICT_TONES,
  type Tone,
} from "../wording";
import { cell, widestOf, type Screen } from "./screen";

const LEVEL_TONES: Record<Level, Tone> = { error: "bad", warning: "caution", note: "neutral" };
const PROBLEMS_SHOWN = 8;
const FIXES_SHOWN = 3;
const QUOTE_CHARACTERS = 160;

export interface ReportView {
  evaluation: Evaluation;
  /** With paths that lead to the file from where the command ran, so that an editor can open them. */
  problems: Problem[];
  isVerbose: boolean;
}

export function problemLines(screen: Screen, problem: Problem): string[] {
  const { dim, wrap } = screen;
  const quote = shorten(revealInvisible(problem.quote.trim()), QUOTE_CHARACTERS);
  return [
    ...wrap(
      `  ${screen.mark(LEVEL_TONES[problem.level])} `,
      problem.title + (problem.isKnown ? " (in the baseline)" : ""),
    ),
    `    ${dim(`at ${printable(problem.file)}:${problem.line}`)}`,
    ...(quote === "" ? [] : wrap(`    ${dim("│")} `, quote, dim)),
    ...wrap("    ", problem.message),
    ...wrap(`    ${dim("Fix")} `, problem.fix),
  ];
}

function header(screen: Screen, evaluation: Evaluation): string[] {
  const { skill, verdict, grade, score, origin } = evaluation;
  const source = sourceWords(evaluation);
  const label = screen.bold(screen.tone(VERDICT_TONES[verdict])(VERDICT_LABELS[verdict]));
  return [
    ...screen.wrap("", skill.name || "Unnamed skill", screen.bold),
    ...(source === skill.name ? [] : screen.wrap("", source, screen.dim)),
    "",
    ...screen.wrap(`${label}  `, `${scoreWords(evaluation)} · grade ${grade.letter}`),
    ...score.reasons.flatMap(({ tone, text }) => screen.wrap(`  ${screen.mark(tone)} `, text)),
    ...origin.notes.flatMap(({ message }) => screen.wrap(`  ${screen.mark("caution")} `, message)),
  ];
}

function checks(screen: Screen, evaluation: Evaluation): string[] {
  const facts = factsOf(evaluation);
  const width = widestOf(
    facts.map(({ label }) => label),
    20,
  );
  const lines = facts.flatMap(({ label, tone, text }) =>
    screen.wrap(`  ${screen.mark(tone)} ${cell(label, width)}  `, text),
  );
  return screen.section("Checks", lines);
}

function findings(screen: Screen, { problems, isVerbose }: ReportView): string[] {
  const urgent = problems.filter((problem) => problem.level !== "note");
  // What is new comes first, or a long baseline would hide it.
  const ordered = (isVerbose ? problems : urgent).toSorted((a, b) => Number(a.isKnown ?? 0) - Number(b.isKnown ?? 0));
  const shown = isVerbose ? ordered : ordered.slice(0, PROBLEMS_SHOWN);
  const blocks = shown.map((problem) => problemLines(screen, problem));
  const hidden = problems.length - shown.length;
  const what = shown.length === urgent.length ? count(hidden, "note") : `${hidden} more`;
  if (hidden > 0) blocks.push([`  ${screen.dim(`Add --verbose to see ${what}.`)}`]);
  return screen.section(
    "Findings",
    blocks.flatMap((block, index) => (index === 0 ? block : ["", ...block])),
  );
}

function rubrics(screen: Screen, { evaluation, isVerbose }: ReportView): string[] {
  const { quality, grade, judgement } = evaluation;
  const all: [string, Quality | Grade | null | undefined][] = [
    ["Quality", quality],
    ["Grade", grade],
    [`Quality by ${judgement?.model}`, judgement?.quality],
    [`Grade by ${judgement?.model}`, judgement?.grade],
  ];
  const labels = all.flatMap(([, rubric]) => rubric?.dimensions.map(({ label }) => label) ?? []);
  const width = widestOf(labels, screen.width - 30);
  return all.flatMap(([title, rubric]) => {
    if (!rubric) return [];
    const lines = rubric.dimensions.flatMap(({ label, score, max, reason }) => [
      `  ${cell(label, width)}  ${screen.bar(score / max)} ${cell(`${formatNumber(score)}/${max}`, 6, "right")}`,
      ...(isVerbose ? screen.wrap("    ", reason, screen.dim) : []),
    ]);
    const letter = "letter" in rubric ? ` ${rubric.letter},` : "";
    return screen.section(`${title}${letter} ${formatNumber(rubric.total)}/${rubric.max}`, lines, precisionOf(rubric));
  });
}

function fixes(screen: Screen, { evaluation, isVerbose }: ReportView): string[] {
  const shown = evaluation.advice.fixes.slice(0, isVerbose ? undefined : FIXES_SHOWN);
  const lines = shown.flatMap(({ title, detail, gain }, index) => [
    ...screen.wrap(`${cell(`${index + 1}.`, 4, "right")} `, `${title} (+${formatNumber(gain)})`),
    ...screen.wrap("     ", detail, screen.dim),
  ]);
  return screen.section("Fix first", lines, "estimated gain, of 120");
}

function triggerTests(screen: Screen, { evaluation, isVerbose }: ReportView): string[] {
  const own = new Set(evaluation.options.prompts.map(({ text }) => text));
  const shown = evaluation.triggers.cases.filter((test) => isVerbose || !test.passed || own.has(test.prompt));
  const lines = shown.flatMap((test) => {
    const { tone, text } = triggerOutcome(test);
    return screen.wrap(`  ${screen.mark(tone)} ${cell(text, 6)}  `, `${test.prompt} → ${test.winner ?? "no skill"}`);
  });
  return screen.section("Trigger prompts", lines);
}

function skillTester(screen: Screen, { benchmark }: Evaluation): string[] {
  if (benchmark.reason === "not-requested") {
    return screen.section("SkillTester", screen.wrap("  ", "Not asked. Add --lookup to send it the skill's name."));
  }
  // The two fixed messages stay on one line, so that scripts and agents can match them.
  const lines = benchmarkLines(benchmark).flatMap((line) =>
    line === NOT_TESTED_MESSAGE || line === OLDER_VERSION_MESSAGE ? [`  ${line}`] : screen.wrap("  ", line),
  );
  return screen.section("SkillTester", lines, benchmark.status === "verified" ? "verified" : undefined);
}

export function reportLines(screen: Screen, view: ReportView): string[] {
  const { evaluation } = view;
  const { content, judgement, origin, verdict } = evaluation;
  const notes = [...content.caveats, ...(judgement?.notes ?? [])];
  const pointers = pointerLines(evaluation).flatMap(({ path, text }) =>
    screen.wrap(`  ${screen.mark("neutral")} `, `${path}: ${text}`),
  );
  const install = origin.installCommand && verdict !== "reject" ? [`  ${printable(origin.installCommand)}`] : [];
  return [
    ...header(screen, evaluation),
    ...checks(screen, evaluation),
    ...findings(screen, view),
    ...rubrics(screen, view),
    ...fixes(screen, view),
    ...triggerTests(screen, view),
    ...screen.section("Companion files", pointers),
    ...screen.section(
      "Notes",
      notes.flatMap((note) => screen.wrap(`  ${screen.mark("neutral")} `, note)),
    ),
    ...skillTester(screen, evaluation),
    ...screen.section("Install this revision", install),
  ];
}
