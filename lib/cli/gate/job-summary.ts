import type { RootContent } from "mdast";
import { summariseCollection } from "@/lib/audit/summarise-collection";
import { problemItem } from "@/lib/export/markdown";
import { skillTable } from "@/lib/export/markdown-collection";
import { heading, list, paragraph, stringify } from "@/lib/export/markdown-nodes";
import { tallyWords } from "@/lib/export/wording";
import type { CollectionRow } from "@/lib/model/collection";
import { joinPaths } from "../places";
import type { Outcome } from "./outcome";

/** GitHub drops a summary of over 1 MiB. These keep it well under that. */
const SHOWN = { failedSkills: 30, problemsPerSkill: 10, rows: 300 };

function failureSection({ name, folder, failures, shortfalls }: Outcome): RootContent[] {
  const problems = failures
    .slice(0, SHOWN.problemsPerSkill)
    .map((problem) => problemItem({ ...problem, file: joinPaths(folder, problem.file) }));
  return [heading(3, name), ...list([...problems, ...shortfalls.map((text) => [text])])];
}

export function jobSummary(rows: CollectionRow[], outcomes: Outcome[]): string {
  const failed = outcomes.filter((outcome) => !outcome.passed);
  const failedCount = failed.length + rows.filter((row) => row.error).length;
  const weakestFirst = rows.toSorted((a, b) => (a.digest?.score ?? -1) - (b.digest?.score ?? -1));
  const summary = stringify([
    heading(2, failedCount === 0 ? "Skillbento: passed" : `Skillbento: ${failedCount} of ${rows.length} failed`),
    paragraph(`${tallyWords(summariseCollection(rows))}.`),
    ...failed.slice(0, SHOWN.failedSkills).flatMap(failureSection),
    heading(3, rows.length > SHOWN.rows ? `The ${SHOWN.rows} lowest scores` : "All skills"),
    skillTable(weakestFirst.slice(0, SHOWN.rows)),
  ]);
  return `${summary}\n`;
}
