import { isAtLeastAsGrave } from "@/lib/model/answer-levels";
import { loadRules } from "@/lib/policy/load-rules";
import type { Lock } from "@/lib/policy/lock";
import { LOCK_FILE, type TeamRules } from "@/lib/policy/team-rules";
import { thisComputer } from "@/lib/sources/installed/computer";
import type { FindRecord } from "@/lib/sources/installed/find-record";
import type { AuditFlags } from "../flags";
import type { Baseline } from "./baseline";

export type GateFlags = Partial<AuditFlags> & { skill?: string };

/** Everything that decides whether a run passes. */
export interface Gate extends Pick<GateFlags, "minScore" | "minGrade" | "maxDrop"> {
  rules: TeamRules;
  baseline?: Baseline;
  lock?: { file: string; approved: Lock };
  /** Gives a local skill the source that its installer recorded. Unset where no source matters. */
  findRecord?: FindRecord;
}

/** Where the option and the file both say what fails, the stricter holds. */
async function readRules({ config, failOn }: GateFlags): Promise<TeamRules> {
  const rules = await loadRules({ cwd: process.cwd(), config });
  const isStricter = failOn !== undefined && (rules.failOn === undefined || isAtLeastAsGrave(rules.failOn, failOn));
  return isStricter ? { ...rules, failOn } : rules;
}

export async function recordFinder(): Promise<FindRecord> {
  return (await import("@/lib/sources/installed/find-record")).createRecordFinder(thisComputer());
}

/** Each reader is loaded only when its file is given, which keeps a plain `check` quick. */
export async function readGate(flags: GateFlags): Promise<Gate> {
  const { minScore, minGrade, maxDrop, baseline, locked, lock = locked ? LOCK_FILE : undefined } = flags;
  const gate: Gate = { minScore, minGrade, maxDrop, rules: await readRules(flags) };
  if (baseline !== undefined) gate.baseline = await (await import("./baseline")).readBaseline(baseline);
  if (lock !== undefined)
    gate.lock = { file: lock, approved: await (await import("@/lib/policy/lock")).readLock(lock) };
  if (gate.lock || gate.rules.allow?.sources) gate.findRecord = await recordFinder();
  return gate;
}
