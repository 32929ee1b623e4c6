import { authorNoteWords } from "@/lib/bento/blocks/findings";
import type { Tone } from "@/lib/bento/panels";
import { figureWords, labelOf, meterWords, sourceWords, statusWords } from "@/lib/bento/plain-words";
import type { BentoReport, Block } from "@/lib/bento/schema";
import { toBento } from "@/lib/bento/to-bento";
import type { Evaluation } from "@/lib/model/evaluation";
import type { Grade, Quality } from "@/lib/model/quality";
import { count } from "@/lib/model/words";
import { printable } from "../printable";
import type { Level, Problem } from "../problems";
import { answerLabel } from "./answer";
import { blockLines, itemLines, panelLines, TERMINAL_TONES } from "./blocks";
import { cell, widestOf, type Screen } from "./screen";

const LEVEL_TONES: Record<Level, Tone> = { error: "error", warning: "warning", note: "neutral" };
const PROBLEMS_SHOWN = 8;

/** The blocks that get one line each. Their findings follow in one list. */
const CHECKS = [
  "security-assessment",
  "gate-format",
  "gate-name",
  "gate-description",
  "integrity",
  "clients",
  "requirements",
  "capabilities",
  "environment-compatibility",
  "audience-fit",
  "combined-score",
  "activation-reliability",
  "functional-testing",
  "context-cost",
];

export interface TerminalReport {
  evaluation: Evaluation;
  /** With paths that lead to the file from where the command ran, so that an editor can open them. */
  problems: Problem[];
  isVerbose: boolean;
}

/** `repeats` are the same problem on other lines. */
export function problemLines(screen: Screen, problem: Problem, repeats: Problem[] = []): string[] {
  const { level, rule, title, message, fix, authorNote, isKnown } = problem;
  const tags = [repeats.length > 0 && count(repeats.length + 1, "place"), isKnown && "in the baseline"];
  return itemLines(screen, {
    title,
    tag: tags.filter(Boolean).join(", "),
    tone: LEVEL_TONES[level],
    citations: [problem, ...repeats],
    text: authorNote ? `${message} ${authorNoteWords(authorNote)}` : message,
    fix,
    rule,
  });
}

function withRepeatsJoined(problems: Problem[]): Problem[][] {
  const groups = new Map<string, Problem[]>();
  for (const problem of problems) {
    const wording = [problem.rule, problem.level, problem.message, problem.authorNote, problem.isKnown].join();
    groups.set(wording, [...(groups.get(wording) ?? []), problem]);
  }
  return [...groups.values()];
}

function headerLines(screen: Screen, { meta, blocks }: BentoReport, { answer }: Evaluation): string[] {
  const [header] = blocks;
  const source = meta.source && `${sourceWords(meta.source)} · ${meta.source.revision}`;
  const reasons = header?.panels?.flatMap((panel) => (panel.kind === "items" ? panel.items : [])) ?? [];
  return [
    ...screen.wrap("", meta.skillName || "Unnamed skill", screen.bold),
    ...(source ? screen.wrap("", source, screen.dim) : []),
    "",
    ...screen.wrap(`${screen.bold(answerLabel(screen, answer.level))}  `, header?.content.detail ?? ""),
    // Each reason's place is with its finding, below.
    ...reasons.flatMap(({ title, tone }) => itemLines(screen, { title, tone })),
  ];
}

function checkLines(screen: Screen, blocks: Block[]): string[] {
  const width = widestOf(blocks.map(labelOf), 18);
  const indent = " ".repeat(width + 6);
  const lines = blocks.flatMap((block) => {
    const { type, content, visual, panels = [] } = block;
    const figure = figureWords(block);
    const mark = screen.mark(TERMINAL_TONES[visual?.variant ?? "neutral"]);
    const shown = panels.filter(({ kind }) => kind === "chips" || kind === "command");
    return [
      ...screen.wrap(`  ${mark} ${cell(labelOf(block), width)}  `, content.headline + (figure ? `, ${figure}` : "")),
      ...(content.detail && type !== "gate" ? screen.wrap(indent, content.detail, screen.dim) : []),
      ...shown.flatMap((panel) => panelLines(screen, panel, false, indent)),
    ];
  });
  return screen.section("Checks", lines);
}

function findingLines(screen: Screen, { problems: all, isVerbose }: TerminalReport): string[] {
  const problems = all.filter(({ isCapability }) => isVerbose || !isCapability);
  const urgent = problems.filter((problem) => problem.level !== "note");
  // What is new comes first, or a long baseline would hide it.
  const ordered = (isVerbose ? problems : urgent).toSorted((a, b) => Number(a.isKnown ?? 0) - Number(b.isKnown ?? 0));
  const groups = isVerbose ? ordered.map((problem) => [problem]) : withRepeatsJoined(ordered).slice(0, PROBLEMS_SHOWN);
  const entries = groups.flatMap(([first, ...repeats]) => (first ? [problemLines(screen, first, repeats)] : []));
  const shown = groups.flat().length;
  const hidden = problems.length - shown;
  const what = shown === urgent.length ? count(hidden, "note") : `${hidden} more`;
  if (hidden > 0) entries.push([`  ${screen.dim(`Add --verbose to see ${what}.`)}`]);
  return screen.section(
    "Findings",
    entries.flatMap((entry, index) => (index === 0 ? entry : ["", ...entry])),
  );
}

function rubricLines(screen: Screen, { evaluation, isVerbose }: TerminalReport, overview?: Block): string[] {
  const { quality, grade, judgement } = evaluation;
  const all: [string, Quality | Grade | null | undefined][] = [
    ["Quality", quality],
    ["Grade", grade],
    [`Quality by ${judgement?.model}`, judgement?.quality],
    [`Grade by ${judgement?.model}`, judgement?.grade],
  ];
  const labels = all.flatMap(([, rubric]) => rubric?.dimensions.map(({ label }) => label) ?? []);
  const width = widestOf(labels, screen.width - 30);
  const meaning = overview && [
    ...screen.wrap("  ", `${overview.content.headline}. ${overview.content.detail}`, screen.dim),
    ...(overview.panels ?? []).flatMap((panel) => panelLines(screen, panel, true)),
  ];
  return all.flatMap(([title, rubric]) => {
    if (!rubric) return [];
    const lines = rubric.dimensions.flatMap(({ label, score, max, reason }) => [
      `  ${cell(label, width)}  ${screen.bar(score / max)} ${cell(meterWords({ value: score, max }), 6, "right")}`,
      ...(isVerbose ? screen.wrap("    ", reason, screen.dim) : []),
    ]);
    const total =
      ("letter" in rubric ? `${rubric.letter}, ` : "") + meterWords({ value: rubric.total, max: rubric.max });
    const error = rubric.typicalError === undefined ? "" : `, ±${Math.round(rubric.typicalError)}`;
    const notes = rubric === quality ? (meaning ?? []) : [];
    return screen.section(`${title} ${total}`, [...lines, ...notes], `${statusWords(rubric) ?? "measured"}${error}`);
  });
}

/** The report as text, in the page's own words. */
export function reportLines(screen: Screen, report: TerminalReport): string[] {
  const { evaluation, isVerbose } = report;
  const { options, benchmark, judgement } = evaluation;
  const bento = toBento(evaluation);
  const blocksOf = (...ids: string[]): Block[] => ids.flatMap((id) => bento.blocks.filter((block) => block.id === id));
  const sections = (...ids: string[]): string[] =>
    blocksOf(...ids).flatMap((block) => blockLines(screen, block, isVerbose));
  const { installCommand, installNote } = bento.meta.source ?? {};
  const modelNotes = judgement?.notes.flatMap((title) => itemLines(screen, { title })) ?? [];
  return [
    ...headerLines(screen, bento, evaluation),
    ...checkLines(
      screen,
      blocksOf(...CHECKS).filter(({ id, panels }) => id !== "capabilities" || panels),
    ),
    ...findingLines(screen, report),
    ...sections("plugin"),
    ...rubricLines(screen, report, ...blocksOf("quality-overview")),
    ...screen.section("Notes on the model's run", modelNotes),
    ...sections("fixes", "trigger-prompts", ...(options.pointers ? ["companions"] : []), "publisher-results"),
    ...(benchmark.reason === "not-requested"
      ? screen.section("SkillTester: Not asked", screen.wrap("  ", "Add --lookup to send it the skill's name."))
      : sections("benchmark")),
    ...(isVerbose ? sections("not-checked") : []),
    ...screen.section("Install this revision", installCommand ? [`  ${printable(installCommand)}`] : [], installNote),
  ];
}
