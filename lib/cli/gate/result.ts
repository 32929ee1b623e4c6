import type { Problem } from "@/lib/export/problems";
import type { CollectionRow } from "@/lib/model/collection";
import type { Drift, Oversight } from "@/lib/model/oversight";
import { driftOf, unapprovedProblem } from "@/lib/policy/drift";
import { LOCK_FILE } from "@/lib/policy/team-rules";
import { EXIT, type ExitCode } from "../exit-codes";
import type { Gate } from "./gate";
import { hasPassed, type Outcome } from "./outcome";
import { rulesReportOf } from "./rules-report";

/** How a whole run came out. */
export interface RunResult {
  /** One for each skill, also for those that could not be checked. */
  rows: CollectionRow[];
  /** One for each skill and plugin that was checked. */
  outcomes: Outcome[];
  oversight: Oversight;
  /** Approved skills and plugins that are gone. They have no folder, so they point at the lock. */
  removals: Problem[];
  exitCode: ExitCode;
}

export interface Run extends Pick<RunResult, "rows" | "outcomes"> {
  isInstalled?: boolean;
  /** The folders that the rules left out. */
  excluded?: string[];
  /** What the lock, or else the baseline, has and the run did not find. */
  removed?: Drift[];
}

/** A skill that is matched by name counts as moved only when nothing else holds its old folder. */
function baselineDrift(outcomes: Outcome[]): Drift[] {
  const taken = new Set(outcomes.filter(({ known, folder }) => known?.folder === folder).map(({ known }) => known));
  return outcomes.flatMap(({ subject, known, folder, shownFolder }) => {
    const isNew = known === undefined || (known.folder !== folder && taken.has(known));
    if (!isNew && known.footprint === undefined) return [];
    return driftOf(isNew ? undefined : known.footprint, subject, shownFolder) ?? [];
  });
}

function driftIn({ lock, baseline }: Gate, { outcomes, removed = [] }: Run): Pick<Oversight, "drift" | "driftFrom"> {
  if (lock) {
    const changed = outcomes.flatMap(({ unapproved }) => unapproved ?? []);
    return { drift: [...changed, ...removed], driftFrom: { kind: "lock", name: lock.file } };
  }
  if (!baseline) return {};
  return { drift: [...baselineDrift(outcomes), ...removed], driftFrom: { kind: "baseline", name: baseline.file } };
}

function exitCodeOf({ rows, outcomes }: Run, removals: Problem[]): ExitCode {
  const unchecked = rows.filter(({ error }) => error).length;
  if (unchecked > 0) return outcomes.length === 0 ? EXIT.couldNotRun : EXIT.failed;
  if (removals.length > 0 || !outcomes.every((outcome) => hasPassed({ ...outcome, modelFailure: undefined })))
    return EXIT.failed;
  return outcomes.every(hasPassed) ? EXIT.passed : EXIT.couldNotRun;
}

export function resultOf(gate: Gate, run: Run): RunResult {
  const { rows, outcomes, isInstalled = false, excluded = [], removed = [] } = run;
  const removals = (gate.lock ? removed : []).map((drift) =>
    unapprovedProblem(drift, { mainFile: LOCK_FILE, contentHash: "" }),
  );
  const oversight = { rules: rulesReportOf(gate.rules, outcomes, { isInstalled, excluded }), ...driftIn(gate, run) };
  return { rows, outcomes, oversight, removals, exitCode: exitCodeOf(run, removals) };
}
