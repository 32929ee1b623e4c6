import { findOverlaps } from "@/lib/audit/find-overlaps";
import { count } from "@/lib/model/words";
import { printable, printableJson } from "@/lib/export/printable";
import { sarifLog } from "@/lib/export/sarif";
import { collectionSummaryLines, createSkillTable } from "@/lib/export/terminal/collection";
import { problemLines } from "@/lib/export/terminal/report";
import type { Screen } from "@/lib/export/terminal/screen";
import type { CollectionRow } from "@/lib/model/collection";
import type { Evaluation } from "@/lib/model/evaluation";
import type { Mode } from "@/lib/model/options";
import type { SkillListing } from "@/lib/model/package";
import type { EvaluationFlags } from "./flags";
import { gateField, withShownPaths, type Outcome } from "./gate/outcome";
import { openScreen } from "./terminal";

const FAILURES_SHOWN = 3;

export interface AuditedSkill {
  row: CollectionRow;
  /** Both are missing for a skill that could not be checked. */
  evaluation?: Evaluation;
  outcome?: Outcome;
}

/** One format of `audit`. Each part is written as it comes, and no evaluation is kept. */
export interface AuditWriter {
  start?: string;
  skill?(skill: AuditedSkill): string;
  end(rows: CollectionRow[], outcomes: Outcome[]): string | Promise<string>;
}

function failureLines(screen: Screen, outcome: Outcome, isVerbose: boolean): string[] {
  const { name, failures, shortfalls, problems } = outcome;
  const listed = isVerbose ? problems.filter((problem) => problem.level !== "note") : failures;
  const shown = withShownPaths(outcome, isVerbose ? listed : listed.slice(0, FAILURES_SHOWN));
  const brief = ({ title, file, line }: (typeof shown)[number]): string[] => [
    ...screen.wrap(`  ${screen.mark("bad")} `, title),
    `    ${screen.dim(`at ${printable(file)}:${line}`)}`,
  ];
  return screen.section(
    name,
    [
      ...shown.flatMap((problem) => (isVerbose ? problemLines(screen, problem) : brief(problem))),
      ...(listed.length > shown.length
        ? [`    ${screen.dim(`and ${listed.length - shown.length} more; add --verbose`)}`]
        : []),
      ...shortfalls.flatMap((text) => screen.wrap(`  ${screen.mark("bad")} `, text)),
    ],
    outcome.passed ? undefined : "failed",
  );
}

function textWriter({ origin, skills }: SkillListing, isVerbose: boolean): AuditWriter {
  const screen = openScreen();
  const table = createSkillTable(
    screen,
    skills.map(({ name }) => name),
  );
  const source = [origin.label, origin.commit?.slice(0, 7)].filter(Boolean).join(" · ");
  const notes = origin.notes.flatMap(({ message }) => screen.wrap(`${screen.mark("caution")} `, message));
  return {
    start: [
      ...screen.wrap("", `${count(skills.length, "skill")} in ${source}`, screen.bold),
      ...notes,
      "",
      table.heading,
      "",
    ].join("\n"),
    skill: ({ row, outcome }) => `${table.line(row, !outcome?.passed)}\n`,
    end: (rows, outcomes) =>
      [
        ...outcomes.flatMap((outcome) => failureLines(screen, outcome, isVerbose)),
        ...rows.flatMap(({ name, error }) =>
          error ? screen.section(name, screen.wrap(`  ${screen.mark("bad")} `, error.message), "not checked") : [],
        ),
        ...collectionSummaryLines(screen, rows, findOverlaps(rows), isVerbose),
        "",
      ].join("\n"),
  };
}

/** One skill a line: valid JSON as a whole, and easy to read in parts. */
function jsonWriter({ origin }: SkillListing): AuditWriter {
  let separator = "";
  return {
    start: `{"origin":${printableJson(origin)},"skills":[`,
    skill({ row: { name, path, error }, evaluation, outcome }) {
      const text = `${separator}\n${printableJson({ name, path, evaluation, gate: outcome && gateField(outcome), error })}`;
      separator = ",";
      return text;
    },
    end(rows, outcomes) {
      const passed = outcomes.filter((outcome) => outcome.passed).length === rows.length;
      return `\n],"overlaps":${printableJson(findOverlaps(rows))},"passed":${passed}}\n`;
    },
  };
}

export function createAuditWriter(
  listing: SkillListing,
  mode: Mode,
  { format, verbose = false }: EvaluationFlags,
): AuditWriter {
  const { label } = listing.origin;
  switch (format) {
    case "text":
      return textWriter(listing, verbose);
    case "json":
      return jsonWriter(listing);
    case "sarif":
      return {
        end(rows, outcomes) {
          const failures = rows.flatMap(({ path, name, error }) =>
            error ? [`${path || name}: ${error.message}`] : [],
          );
          return `${printableJson(sarifLog(outcomes, failures), 2)}\n`;
        },
      };
    case "markdown":
      return {
        end: async (rows) =>
          (await import("@/lib/export/markdown-collection")).collectionToMarkdown(label, rows, findOverlaps(rows)),
      };
    case "bento":
      return {
        async end(rows) {
          const { collectionToBento } = await import("@/lib/export/collection-bento");
          return `${printableJson(collectionToBento(label, mode, rows, findOverlaps(rows)), 2)}\n`;
        },
      };
  }
}
