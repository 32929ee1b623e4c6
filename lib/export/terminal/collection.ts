import { summariseCollection } from "@/lib/audit/summarise-collection";
import { formatNumber } from "@/lib/model/words";
import type { CollectionRow, Overlap, SkillDigest } from "@/lib/model/collection";
import { duplicateWords, standingCostWords, tallyWords } from "../collection-words";
import { ANSWER_WIDTH, answerLabel } from "./answer";
import { cell, widestOf, type Screen, type TerminalTone } from "./screen";

const COLUMNS = { answer: ANSWER_WIDTH, score: 7, grade: 5 };
const FIXED_WIDTH = 2 + COLUMNS.answer + COLUMNS.score + COLUMNS.grade + 4 * 2;
const MIN_SECURITY_WIDTH = "incomplete".length;
const ITEMS_SHOWN = 5;

export interface SkillTable {
  heading: string;
  line(row: CollectionRow, hasFailed: boolean): string;
}

function securityCell({ security, findings }: SkillDigest): [TerminalTone, string] {
  if (security === "failed") return ["bad", `${findings.high} high`];
  if (security === "incomplete") return ["bad", "incomplete"];
  return findings.medium > 0 ? ["caution", `${findings.medium} medium`] : ["neutral", "passed"];
}

function benchmarkNote({ benchmark }: SkillDigest): string {
  if (benchmark.overall === undefined) return "";
  return `  SkillTester ${formatNumber(benchmark.overall)}${benchmark.status === "older-version" ? " (older)" : ""}`;
}

/** Widths come from the names alone, so that each row can be printed as soon as it is known. */
export function createSkillTable(screen: Screen, names: string[]): SkillTable {
  const nameWidth = widestOf(
    ["Skill", ...names],
    Math.max(12, Math.min(44, screen.width - FIXED_WIDTH - MIN_SECURITY_WIDTH)),
  );
  const titles = [
    cell("Skill", nameWidth),
    cell("Answer", COLUMNS.answer),
    cell("Score", COLUMNS.score, "right"),
    "Grade",
    "Security",
  ];
  return {
    heading: `  ${screen.dim(titles.join("  "))}`,
    line({ name, digest }, hasFailed) {
      const start = `${hasFailed ? screen.mark("bad") : " "} ${cell(name, nameWidth)}`;
      if (digest === undefined) return `${start}  ${screen.tone("bad")("Not checked")}`;
      const [securityTone, security] = securityCell(digest);
      const score = digest.score === null ? "–" : `${formatNumber(digest.score)}/${digest.attainable}`;
      return [
        start,
        digest.answer ? answerLabel(screen, digest.answer.level, COLUMNS.answer) : cell("–", COLUMNS.answer),
        cell(score, COLUMNS.score, "right"),
        cell(digest.letter, COLUMNS.grade),
        (securityTone === "neutral" ? screen.dim : screen.tone(securityTone))(security) +
          screen.dim(benchmarkNote(digest)),
      ].join("  ");
    },
  };
}

export function collectionSummaryLines(
  screen: Screen,
  rows: CollectionRow[],
  overlaps: Overlap[],
  isVerbose: boolean,
): string[] {
  const summary = summariseCollection(rows);
  const pairs = (title: string, items: [string, string][]): string[] => {
    const shown = isVerbose ? items : items.slice(0, ITEMS_SHOWN);
    const width = widestOf(
      shown.map(([name]) => name),
      Math.floor(screen.width * 0.55),
    );
    const lines = shown.flatMap(([name, text]) => screen.wrap(`  ${cell(name, width)}  `, text, screen.dim));
    return screen.section(title, lines, shown.length < items.length ? `${shown.length} of ${items.length}` : undefined);
  };
  const improvable = summary.improveFirst.filter(({ skill }) => !summary.failures.includes(skill));
  return [
    ...pairs(
      "Improve first",
      improvable.map(({ skill, action }) => [skill.name, action]),
    ),
    ...pairs(
      "Duplicate names",
      summary.duplicates.map((duplicate) => [duplicate.name, duplicateWords(duplicate)]),
    ),
    ...pairs(
      "Descriptions that compete",
      overlaps.map(({ skills: [a, b], words }) => [`${a.name} + ${b.name}`, words.join(", ")]),
    ),
    "",
    ...screen.wrap("", tallyWords(summary), screen.bold),
    ...screen.wrap("", standingCostWords(summary), screen.dim),
  ];
}
