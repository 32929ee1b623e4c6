import type { ListItem, RootContent } from "mdast";
import { count, formatNumber, revealInvisible } from "@/lib/model/words";
import { NOT_TESTED_MESSAGE } from "@/lib/model/benchmark-messages";
import type { Evaluation } from "@/lib/model/evaluation";
import type { Evidence } from "@/lib/model/finding";
import { VERDICT_LABELS } from "@/lib/model/labels";
import type { Grade, Quality } from "@/lib/model/quality";
import {
  code,
  codeBlock,
  heading,
  item,
  link,
  list,
  paragraph,
  section,
  stringify,
  strong,
  table,
  type Inline,
} from "./markdown-nodes";
import { problemsOf, type Problem } from "./problems";
import { benchmarkLines, factsOf, pointerLines, precisionOf, scoreWords, sourceWords, triggerOutcome } from "./wording";

const MAX_PROBLEMS = 200;
const MAX_EVIDENCE = 3;
const LEVEL_LABELS = { error: "Fails", warning: "Warning", note: "Note" };

function evidenceParts({ file, line, quote }: Evidence): Inline[] {
  return [code(`${file}:${line}`), ...(quote.trim() === "" ? [] : [" ", code(revealInvisible(quote))])];
}

export function problemItem(problem: Problem): ListItem {
  return item(
    [strong(`${LEVEL_LABELS[problem.level]}:`), ` ${problem.title}. ${problem.message}`],
    [evidenceParts(problem), [`Fix: ${problem.fix}`]],
  );
}

function header(evaluation: Evaluation): RootContent[] {
  const { skill, verdict, grade, score, origin } = evaluation;
  const source = sourceWords(evaluation);
  return [
    heading(1, skill.name || "Unnamed skill"),
    paragraph(
      strong(VERDICT_LABELS[verdict]),
      ` · ${scoreWords(evaluation)} · grade ${grade.letter} (${formatNumber(grade.total)}/${grade.max})`,
    ),
    ...list(score.reasons.map((reason) => [reason.text])),
    ...(skill.description === "" ? [] : [{ type: "blockquote" as const, children: [paragraph(skill.description)] }]),
    paragraph("Source: ", origin.url?.startsWith("https://") ? link(origin.url, source) : source),
    ...origin.notes.map((note) => paragraph(note.message)),
    ...(origin.installCommand && verdict !== "reject" ? [codeBlock(origin.installCommand, "sh")] : []),
  ];
}

function findings(evaluation: Evaluation): RootContent[] {
  const problems = problemsOf(evaluation);
  const rest = problems.length - MAX_PROBLEMS;
  return section("Findings", [
    ...list(problems.slice(0, MAX_PROBLEMS).map(problemItem)),
    ...(rest > 0 ? [paragraph(`The JSON export has ${count(rest, "more finding")}.`)] : []),
  ]);
}

function rubric(title: string, result: Quality | Grade | null | undefined): RootContent[] {
  if (!result) return [];
  const letter = "letter" in result ? `${result.letter}, ` : "";
  const rows = result.dimensions.map(({ label, score, max, reason }) => [
    label,
    `${formatNumber(score)}/${max}`,
    reason,
  ]);
  return section(`${title}: ${letter}${formatNumber(result.total)}/${result.max} (${precisionOf(result)})`, [
    table([["Dimension", "Score", "Why"], ...rows], [1]),
  ]);
}

function advice({ advice }: Evaluation): RootContent[] {
  const fixes = advice.fixes.map(({ title, detail, gain, evidence }) =>
    item(
      [`${title} (about +${formatNumber(gain)} of 120). ${detail}`],
      evidence.slice(0, MAX_EVIDENCE).map(evidenceParts),
    ),
  );
  return [
    ...section("What to fix first", list(fixes, true)),
    ...section("Would an expert value it?", advice.expertAnswer === "" ? [] : [paragraph(advice.expertAnswer)]),
  ];
}

function modelReading({ judgement }: Evaluation): RootContent[] {
  if (judgement === undefined) return [];
  return [
    ...rubric(`Quality according to ${judgement.model}`, judgement.quality),
    ...rubric(`Grade according to ${judgement.model}`, judgement.grade),
    ...section("Notes on the model's run", list(judgement.notes.map((note) => [note]))),
  ];
}

function triggerCases({ triggers }: Evaluation): RootContent[] {
  const rows = triggers.cases.map((test) => [test.prompt, test.type, test.winner ?? "None", triggerOutcome(test).text]);
  return section(
    "Trigger tests",
    rows.length === 0 ? [] : [table([["Prompt", "Type", "Skill chosen", "Result"], ...rows])],
  );
}

function skillTester({ benchmark }: Evaluation): RootContent[] {
  // A stored report shows SkillTester's status in its own words, even where it was not asked.
  const lines = new Set([
    ...(benchmark.status === "not-tested" ? [NOT_TESTED_MESSAGE] : []),
    ...benchmarkLines(benchmark),
  ]);
  return section(
    "SkillTester benchmark",
    [...lines].map((line) => paragraph(line)),
  );
}

/** The whole report. A stranger's text stays text: it can add no markup, link, image or mention. */
export function toMarkdown(evaluation: Evaluation): string {
  const { evaluatedAt, engineVersion, mode, content } = evaluation;
  return stringify([
    ...header(evaluation),
    ...section("Checks", [
      table([["Check", "Result"], ...factsOf(evaluation).map(({ label, text }) => [label, text])]),
    ]),
    ...findings(evaluation),
    ...rubric("Quality", evaluation.quality),
    ...rubric("Grade", evaluation.grade),
    ...content.caveats.map((caveat) => paragraph(caveat)),
    ...modelReading(evaluation),
    ...advice(evaluation),
    ...triggerCases(evaluation),
    ...section("Companion files", list(pointerLines(evaluation).map(({ path, text }) => [code(path), `: ${text}`]))),
    ...skillTester(evaluation),
    { type: "thematicBreak" },
    paragraph(`Checked by Skillbento ${engineVersion} in ${mode} mode on ${evaluatedAt.slice(0, 10)}.`),
  ]);
}
