import type { Problem } from "@/lib/export/problems";
import type { RuledFinding, RulesReport } from "@/lib/model/oversight";
import { count } from "@/lib/model/words";
import { acceptancesFor, accepts } from "@/lib/policy/apply-rules";
import { UNAPPROVED_RULE } from "@/lib/policy/drift";
import type { TeamRules } from "@/lib/policy/team-rules";
import { joinPaths } from "../places";
import type { Outcome } from "./outcome";

function ruledFinding({ name, shownFolder }: Outcome, { rule, title, message, file, line }: Problem): RuledFinding {
  return { skill: name, rule, title, message, file: joinPaths(shownFolder, file), line };
}

/** An entry whose skill was checked and has no such finding is either misspelt or no longer needed. */
function idleAcceptances(rules: TeamRules, outcomes: Outcome[]): string[] {
  const uses = outcomes.flatMap(({ subject, shownFolder, folder, problems }) =>
    acceptancesFor(subject, rules, [shownFolder, folder]).map((entry) => ({
      entry,
      isUsed: problems.some((problem) => accepts(entry, problem)),
    })),
  );
  return (rules.accept ?? []).flatMap((entry, index) => {
    const own = uses.filter((use) => use.entry === entry);
    if (own.length === 0 || own.some(({ isUsed }) => isUsed)) return [];
    return [`accept[${index}] accepts nothing: ${entry.skill} has no finding of the rule ${entry.rule}.`];
  });
}

function notesOn(rules: TeamRules, outcomes: Outcome[], isInstalled: boolean): string[] {
  const checksSources = isInstalled && rules.allow?.sources !== undefined;
  const unsourced = checksSources ? outcomes.filter(({ subject }) => subject.source === undefined) : [];
  const names = unsourced.map(({ name }) => name).join(", ");
  return [
    ...outcomes
      .filter(({ leftOut }) => leftOut > 0)
      .map(({ name, leftOut }) => `Left out ${count(leftOut, "finding")} in the excluded folders of ${name}.`),
    ...(unsourced.length > 0 ? [`allow.sources was not checked where no installer recorded a source: ${names}.`] : []),
    ...idleAcceptances(rules, outcomes),
  ];
}

/** Undefined when no rules file was read. */
export function rulesReportOf(
  rules: TeamRules,
  outcomes: Outcome[],
  { isInstalled, excluded }: { isInstalled: boolean; excluded: string[] },
): RulesReport | undefined {
  if (rules.file === undefined) return undefined;
  const report: RulesReport = {
    file: rules.file,
    violations: [],
    accepted: [],
    expired: [],
    excluded,
    notes: notesOn(rules, outcomes, isInstalled),
  };
  for (const outcome of outcomes) {
    for (const problem of outcome.problems) {
      const { accepted, expired, group, rule } = problem;
      const finding = ruledFinding(outcome, problem);
      if (accepted) report.accepted.push({ ...finding, ...accepted });
      else if (group === "rules" && rule !== UNAPPROVED_RULE) report.violations.push(finding);
      if (expired) report.expired.push({ ...finding, ...expired });
    }
  }
  return report;
}
