import type { RootContent } from "mdast";
import { summariseCollection } from "@/lib/audit/summarise-collection";
import type { Block } from "@/lib/bento/schema";
import { tallyWords } from "@/lib/export/collection-words";
import { problemItem } from "@/lib/export/markdown";
import { blockNodes } from "@/lib/export/markdown-blocks";
import { skillTable } from "@/lib/export/markdown-collection";
import { heading, list, paragraph, stringify } from "@/lib/export/markdown-nodes";
import { oversightBlocks } from "@/lib/policy/blocks/oversight-blocks";
import { EXIT } from "../exit-codes";
import { joinPaths } from "../places";
import { standingObjections, type ClosingLine } from "./closing-line";
import { failuresOf, hasPassed, otherFailuresOf, type Outcome } from "./outcome";
import type { RunResult } from "./result";

/** GitHub drops a summary of over 1 MiB. These keep it well under that. */
const SHOWN = { skills: 30, problemsPerSkill: 10, rows: 300, items: 200 };

function objectionSection(outcome: Outcome): RootContent[] {
  const problems = [...failuresOf(outcome), ...standingObjections(outcome)]
    .filter(({ group }) => group !== "rules")
    .slice(0, SHOWN.problemsPerSkill)
    .map((problem) => problemItem({ ...problem, file: joinPaths(outcome.folder, problem.file) }));
  const items = list([...problems, ...otherFailuresOf(outcome).map((text) => [text])]);
  return items.length === 0 ? [] : [heading(3, outcome.name), ...items];
}

function shortened(block: Block): Block {
  const panels = block.panels?.map((panel) =>
    panel.kind === "items" ? { ...panel, items: panel.items.slice(0, SHOWN.items) } : panel,
  );
  return { ...block, panels };
}

function titleOf({ rows, outcomes, exitCode }: RunResult, { label }: ClosingLine): string {
  const unchecked = rows.filter((row) => row.error).length;
  const failed = outcomes.filter((outcome) => !hasPassed(outcome)).length + unchecked;
  const hasShare = exitCode !== EXIT.passed && failed > 0;
  return `Skillbento: ${hasShare ? `${failed} of ${outcomes.length + unchecked} failed` : label.toLowerCase()}`;
}

export function jobSummary(result: RunResult, closing: ClosingLine): string {
  const { rows, outcomes, oversight } = result;
  const failedFirst = outcomes.toSorted((a, b) => Number(hasPassed(a)) - Number(hasPassed(b)));
  const sections = failedFirst.map(objectionSection).filter((section) => section.length > 0);
  const weakestFirst = rows.toSorted((a, b) => (a.digest?.score ?? -1) - (b.digest?.score ?? -1));
  const table = [
    heading(3, rows.length > SHOWN.rows ? `The ${SHOWN.rows} lowest scores` : "All skills"),
    paragraph(`${tallyWords(summariseCollection(rows))}.`),
    skillTable(weakestFirst.slice(0, SHOWN.rows)),
  ];
  const summary = stringify([
    heading(2, titleOf(result, closing)),
    ...(closing.text === "" ? [] : [paragraph(closing.text)]),
    ...oversightBlocks({ ...oversight, inventory: [] }).flatMap((block) => blockNodes(shortened(block))),
    ...sections.slice(0, SHOWN.skills).flat(),
    ...(rows.length > 0 ? table : []),
  ]);
  return `${summary}\n`;
}
