import { printable } from "@/lib/export/printable";
import type { Problem } from "@/lib/export/problems";
import { answerLabel } from "@/lib/export/terminal/answer";
import { collectionSummaryLines, createSkillTable } from "@/lib/export/terminal/collection";
import { problemLines } from "@/lib/export/terminal/report";
import { cell, widestOf, type Screen } from "@/lib/export/terminal/screen";
import type { SkillListing } from "@/lib/model/package";
import type { AuditFlags } from "../flags";
import { standingObjections } from "../gate/closing-line";
import { failuresOf, hasPassed, otherFailuresOf, withShownPaths, type Outcome } from "../gate/outcome";
import type { AuditedSkill, AuditResult } from "../runs/audit";
import { openScreen } from "../terminal";
import type { AuditWriter } from "./audit";
import { amountWords, changeLines, inventoryLines, linesOfBlocks, pluginBlocks, stateLines } from "./oversight";

const OBJECTIONS_SHOWN = 3;
const NAME_WIDTH = 44;

/** Violations and changes since approval have sections of their own. */
function objectionLines(screen: Screen, outcome: Outcome, isVerbose: boolean): string[] {
  const all = isVerbose
    ? outcome.problems.filter(({ level }) => level !== "note")
    : [...failuresOf(outcome), ...standingObjections(outcome)];
  const listed = all.filter(({ group }) => group !== "rules");
  const shown = withShownPaths(outcome, isVerbose ? listed : listed.slice(0, OBJECTIONS_SHOWN));
  const brief = ({ title, file, line, rule, fails }: Problem): string[] => [
    ...screen.wrap(`  ${screen.mark(fails ? "bad" : "caution")} `, title),
    `    ${screen.dim(`at ${printable(file)}:${line} (${rule})`)}`,
  ];
  const hidden = listed.length - shown.length;
  return screen.section(
    outcome.kind === "plugin" ? `${outcome.name} (plugin)` : outcome.name,
    [
      ...shown.flatMap((problem) => (isVerbose ? problemLines(screen, problem) : brief(problem))),
      ...(hidden > 0 ? [`    ${screen.dim(`and ${hidden} more; add --verbose`)}`] : []),
      ...otherFailuresOf(outcome).flatMap((text) => screen.wrap(`  ${screen.mark("bad")} `, text)),
    ],
    hasPassed(outcome) ? undefined : "failed",
  );
}

/** A plugin that runs nothing unasked, and to which nothing objects, takes one line. */
function pluginLines(screen: Screen, { plugins }: AuditResult, isVerbose: boolean): string[] {
  const isQuiet = ({ plugin: { answer, parts } }: (typeof plugins)[number]): boolean =>
    !isVerbose && answer.level === "clear" && parts.every(({ when }) => when === undefined);
  const quiet = plugins.filter(isQuiet);
  const width = widestOf(
    quiet.map(({ plugin }) => plugin.name),
    NAME_WIDTH,
  );
  const lines = quiet.map(({ plugin: { name, answer }, outcome }) => {
    return `${hasPassed(outcome) ? " " : screen.mark("bad")} ${cell(name, width)}  ${answerLabel(screen, answer.level)}`;
  });
  const blocks = pluginBlocks(plugins.filter((entry) => !isQuiet(entry)));
  return [...screen.section("Plugins", lines), ...linesOfBlocks(screen, blocks, isVerbose)];
}

export function textWriter({ origin, skills, plugins = [] }: SkillListing, flags: AuditFlags): AuditWriter {
  const { verbose: isVerbose = false, changedSince } = flags;
  const screen = openScreen();
  const table = createSkillTable(
    screen,
    skills.map(({ name }) => name),
  );
  const source = [origin.label, origin.commit?.slice(0, 7)].filter(Boolean).join(" · ");
  const title = [
    ...screen.wrap(
      "",
      `${amountWords(skills.length, plugins.length)} in ${source}${changedSince ? ` changed since ${changedSince}` : ""}`,
      screen.bold,
    ),
    ...origin.notes.flatMap(({ message }) => screen.wrap(`${screen.mark("caution")} `, message)),
  ];
  const heading = skills.length > 0 ? ["", table.heading] : [];
  const rowOf = ({ row, outcome }: AuditedSkill): string => table.line(row, !outcome || !hasPassed(outcome));
  // A run that is about change leads with it, so its rows wait until the end.
  const leadsWithChanges = Boolean(flags.locked || flags.lock || flags.updates);
  const waiting: string[] = [];
  const text = (lines: string[]): string => lines.map((line) => `${line}\n`).join("");

  return {
    start: text(leadsWithChanges ? title : [...title, ...heading]),
    skill(skill) {
      if (!leadsWithChanges) return text([rowOf(skill)]);
      waiting.push(rowOf(skill));
      return "";
    },
    end(result) {
      const { rows, outcomes, overlaps, oversight } = result;
      const changes = changeLines(screen, oversight, isVerbose);
      return text([
        ...(leadsWithChanges ? [...changes, ...heading, ...waiting] : []),
        ...pluginLines(screen, result, isVerbose),
        ...inventoryLines(screen, oversight),
        ...outcomes
          .filter((outcome) => outcome.kind === "skill" || !hasPassed(outcome))
          .flatMap((outcome) => objectionLines(screen, outcome, isVerbose)),
        ...rows.flatMap(({ name, error }) =>
          error ? screen.section(name, screen.wrap(`  ${screen.mark("bad")} `, error.message), "not checked") : [],
        ),
        ...(rows.length > 0 ? collectionSummaryLines(screen, rows, overlaps, isVerbose) : []),
        ...(leadsWithChanges ? [] : changes),
        ...stateLines(screen, oversight, isVerbose),
      ]);
    },
  };
}
