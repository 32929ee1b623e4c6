import type { RootContent } from "mdast";
import { summariseCollection } from "@/lib/audit/summarise-collection";
import { formatNumber } from "@/lib/model/words";
import type { CollectionRow, Overlap } from "@/lib/model/collection";
import type { Comparison } from "@/lib/model/comparison";
import { ANSWER_WORDS } from "@/lib/model/answer-levels";
import { prose } from "./markdown-blocks";
import { heading, list, paragraph, section, stringify, strong, table } from "./markdown-nodes";
import { duplicateWords, standingCostWords, tallyWords } from "./collection-words";

function cellsOf({ name, path, digest, error }: CollectionRow): string[] {
  if (digest === undefined) return [name, path, "Not checked", "", "", error?.message ?? ""];
  const score = digest.score === null ? "not scored" : `${formatNumber(digest.score)}/${digest.attainable}`;
  const answer = digest.answer ? ANSWER_WORDS[digest.answer.level] : "Not recorded";
  const first = digest.answer?.reasons[0]?.text ?? digest.problem ?? digest.firstFix ?? "";
  return [name, path, answer, score, digest.letter, first];
}

export function skillTable(rows: CollectionRow[]): RootContent {
  return table([["Skill", "Folder", "Answer", "Score", "Grade", "Fix first"], ...rows.map(cellsOf)], [3]);
}

export function collectionToMarkdown(label: string, rows: CollectionRow[], overlaps: Overlap[]): string {
  const summary = summariseCollection(rows);
  const improvements = summary.improveFirst.map(({ skill, action }) => [strong(`${skill.name}:`), ` ${action}`]);
  const objections = summary.objections.flatMap(({ name, digest: { answer } }) =>
    answer ? [[strong(`${name}: ${ANSWER_WORDS[answer.level]}.`), ...prose(` ${answer.reasons[0]?.text ?? ""}`)]] : [],
  );
  const duplicates = summary.duplicates.map((duplicate) => [
    strong(`${duplicate.name}:`),
    ` ${duplicateWords(duplicate)}`,
  ]);
  const competing = overlaps.map(({ skills: [a, b], words }) => [`${a.name} and ${b.name}: ${words.join(", ")}`]);
  return stringify([
    heading(1, `Skills in ${label}`),
    paragraph(`${tallyWords(summary)}. ${standingCostWords(summary)}`),
    ...section("Objections", list(objections)),
    ...section("Improve first", list(improvements, true)),
    ...section("Duplicate names", list(duplicates)),
    ...section("Descriptions that compete", list(competing)),
    ...section("All skills", [skillTable(rows)]),
  ]);
}

export function comparisonToMarkdown({ labels, recommendation, sections }: Comparison): string {
  return stringify([
    heading(1, labels.join(" vs ")),
    paragraph(strong(recommendation.headline)),
    ...list(recommendation.reasons.map((reason) => [reason])),
    ...sections.flatMap(({ title, rows }) => {
      const cells = rows.map((row) => [
        row.tie ? `${row.label} (tie)` : row.label,
        ...row.cells.map(({ text }) => text),
      ]);
      return section(title, [table([["", ...labels], ...cells])]);
    }),
  ]);
}
