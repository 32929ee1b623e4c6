import { diffVersions } from "@/lib/audit/diff-versions";
import { patchFiles } from "@/lib/audit/text-diff";
import type { EvaluatedSkill } from "@/lib/model/analysis";
import { DEFAULT_OPTIONS } from "@/lib/model/default-options";
import { isSkillbentoError, SkillbentoError } from "@/lib/model/errors";
import type { Drift, RulesReport } from "@/lib/model/oversight";
import type { FilePatch, VersionDiff } from "@/lib/model/version-diff";
import { bareDrift, driftOf } from "@/lib/policy/drift";
import { footprintOf } from "@/lib/policy/footprint";
import type { Gate } from "../gate/gate";
import { failuresOf, reasonsOf, type Outcome } from "../gate/outcome";
import { rulesReportOf } from "../gate/rules-report";
import type { Session } from "../session";
import { startAudit } from "./audit";

const OPTIONS = { ...DEFAULT_OPTIONS, lookup: false };

/** One skill or plugin on one side. A plugin has no evaluation. */
interface Version {
  outcome: Outcome;
  evaluated?: EvaluatedSkill;
}

export interface EditedSkill {
  name: string;
  path: string;
  diff: VersionDiff;
  patches: FilePatch[];
}

export interface DiffResult {
  drift: Drift[];
  /** The skills that both sides have, and that differ. */
  skills: EditedSkill[];
  /** What fails in the later version and did not in the earlier. */
  failures: { name: string; reasons: string[] }[];
  rules?: RulesReport;
}

/** A side that cannot be read whole would show its skills as added or removed, so that is an error. */
async function readSide(
  session: Session,
  side: string,
  target: string,
  gate: Gate,
  skill?: string,
): Promise<Version[]> {
  try {
    const { skills, finish } = await startAudit(session, { target, options: OPTIONS, gate, flags: { skill } });
    const versions: Version[] = [];
    for await (const { entry, outcome } of skills) {
      if ("error" in entry) throw new SkillbentoError(entry.error.code, 422, `${entry.name}: ${entry.error.message}`);
      if (outcome) versions.push({ outcome, evaluated: entry.result });
    }
    return [...versions, ...(await finish()).plugins.map(({ outcome }) => ({ outcome }))];
  } catch (error) {
    if (!isSkillbentoError(error)) throw error;
    throw new SkillbentoError(error.code, error.status, `The ${side} version: ${error.message}`, error.details);
  }
}

/** One skill's folder against a whole repository means that skill of it. */
function narrowedTo(other: Version[], versions: Version[]): Version[] {
  const [only, ...rest] = other.map(({ outcome }) => outcome.subject);
  if (only?.kind !== "skill" || only.path !== "" || rest.length > 0) return versions;
  const namesakes = versions.filter(({ outcome }) => outcome.kind === "skill" && outcome.name === only.name);
  return namesakes.length > 0 ? namesakes : versions;
}

/** Each later version's earlier one: of the same name, else in the same folder, else the only one there is. */
function pairUp(before: Version[], after: Version[]): Map<Version, Version> {
  const isLonePair = before.length === 1 && after.length === 1;
  const tests: ((a: Outcome, b: Outcome) => boolean)[] = [
    (a, b) => a.name === b.name && a.subject.path === b.subject.path,
    (a, b) => a.name === b.name,
    (a, b) => a.subject.path === b.subject.path,
    (a, b) => isLonePair && (a.subject.path === "" || b.subject.path === ""),
  ];
  const pairs = new Map<Version, Version>();
  const free = new Set(before);
  for (const isSame of tests) {
    for (const later of after.filter((version) => !pairs.has(version))) {
      const earlier = [...free].find(
        ({ outcome }) => outcome.kind === later.outcome.kind && isSame(outcome, later.outcome),
      );
      if (earlier && free.delete(earlier)) pairs.set(later, earlier);
    }
  }
  return pairs;
}

function editOf({ evaluated: before }: Version, { evaluated: after, outcome }: Version): EditedSkill[] {
  if (!before || !after || before.evaluation.skill.contentHash === after.evaluation.skill.contentHash) return [];
  const diff = diffVersions(before.evaluation, after.evaluation);
  return [
    { name: outcome.name, path: outcome.shownFolder, diff, patches: patchFiles(diff.files, before.files, after.files) },
  ];
}

function newFailures(earlier: Version | undefined, { outcome }: Version): DiffResult["failures"] {
  const old = new Set(earlier?.outcome.problems.map(({ fingerprint }) => fingerprint));
  const problems = failuresOf(outcome)
    .filter(({ fingerprint }) => !old.has(fingerprint))
    .map((problem) => ({ ...problem, isKnown: false }));
  return problems.length === 0 ? [] : [{ name: outcome.name, reasons: reasonsOf({ ...outcome, problems }) }];
}

export async function runDiff(
  session: Session,
  [oldTarget, newTarget]: [string, string],
  { gate, skill }: { gate: Gate; skill?: string },
): Promise<DiffResult> {
  const oldSide = await readSide(session, "old", oldTarget, gate, skill);
  const newSide = await readSide(session, "new", newTarget, gate, skill);
  const [before, after] = [narrowedTo(newSide, oldSide), narrowedTo(oldSide, newSide)];
  const pairs = pairUp(before, after);
  const kept = new Set(pairs.values());
  const changed = after.flatMap((later) => {
    const earlier = pairs.get(later)?.outcome.subject;
    return driftOf(earlier && footprintOf(earlier), later.outcome.subject, later.outcome.shownFolder) ?? [];
  });
  const removed = before
    .filter((version) => !kept.has(version))
    .map(({ outcome }) => bareDrift({ ...outcome, path: outcome.shownFolder, change: "removed" }));
  const outcomes = after.map(({ outcome }) => outcome);
  return {
    drift: [...changed, ...removed],
    skills: [...pairs].flatMap(([later, earlier]) => editOf(earlier, later)),
    failures: after.flatMap((later) => newFailures(pairs.get(later), later)),
    rules: rulesReportOf(gate.rules, outcomes, { isInstalled: false, excluded: [] }),
  };
}
