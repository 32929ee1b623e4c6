import { collectionRow } from "@/lib/audit/collection-row";
import { findOverlaps } from "@/lib/audit/find-overlaps";
import { CLAUDE_CODE_BUDGET, overBudget } from "@/lib/audit/listing-budget";
import type { CollectionEntry } from "@/lib/engine/engine";
import type { CollectionRow, Overlap } from "@/lib/model/collection";
import type { Options } from "@/lib/model/options";
import type { Drift, Oversight } from "@/lib/model/oversight";
import type { SkillListing } from "@/lib/model/package";
import type { Plugin } from "@/lib/model/plugin";
import type { Gate, GateFlags } from "../gate/gate";
import { outcomeOf, skillOutcome, type Outcome } from "../gate/outcome";
import { resultOf, type RunResult } from "../gate/result";
import type { Session } from "../session";
import { usageError } from "../user-files";
import { readPlugins } from "./plugin-subjects";
import { removedFromBaseline, removedFromLock } from "./removed";
import { survey, type Survey } from "./survey";

export interface AuditedSkill {
  entry: CollectionEntry;
  row: CollectionRow;
  /** Missing for a skill that could not be checked. */
  outcome?: Outcome;
}

export interface AuditResult extends RunResult {
  plugins: { plugin: Plugin; outcome: Outcome }[];
  overlaps: Overlap[];
}

/** An audit under way. It prints nothing and keeps no evaluation, so a caller takes each as it comes. */
export interface Audit {
  survey: Survey;
  /** In the listed order, whichever finishes first, so that the same input gives the same output. */
  skills: AsyncGenerator<AuditedSkill>;
  /** Checks whatever the caller has not yet taken from `skills`. */
  finish(): Promise<AuditResult>;
}

export interface AuditRequest {
  /** Null for what is installed. */
  target: string | null;
  options: Options;
  gate: Gate;
  flags: GateFlags;
}

async function* inListedOrder(
  session: Session,
  listing: SkillListing,
  options: Options,
): AsyncGenerator<CollectionEntry> {
  const early = new Map<number, CollectionEntry>();
  let next = 0;
  for await (const finished of session.engine.evaluateAll(listing, options, {
    onProgress: session.progress.onProgress,
  })) {
    early.set(finished.index, finished);
    for (let entry = early.get(next); entry !== undefined; entry = early.get(next)) {
      early.delete(next++);
      yield "result" in entry ? { ...entry, result: await session.withModel(entry.result) } : entry;
    }
  }
}

async function removedIn(found: Survey, { lock, baseline }: Gate, outcomes: Outcome[]): Promise<Drift[]> {
  if (lock) return (await removedFromLock(lock.approved, found, outcomes)).map(({ drift }) => drift);
  return baseline ? removedFromBaseline(baseline, found, outcomes) : [];
}

/** The parts of the result that only `--installed` has. Any other collection is taken to be installed as a whole. */
async function installedParts(
  session: Session,
  { inventory, includes }: Survey,
  { rows, outcomes }: RunResult,
  { gate, flags }: AuditRequest,
): Promise<Oversight> {
  if (inventory === undefined) return { listingBudget: [overBudget(rows, CLAUDE_CODE_BUDGET) ?? []].flat() };
  const [{ installedBudgets }, { installationsOf }] = await Promise.all([
    import("./listing-budgets"),
    import("@/lib/sources/installed"),
  ]);
  const subjects = outcomes.map(({ subject }) => subject);
  const plugins = subjects.filter(({ kind }) => kind === "plugin");
  const installations = installationsOf(inventory, plugins).filter(({ path, kind }) => includes(path, kind));
  return {
    inventory: installations,
    listingBudget: installedBudgets(rows, installations),
    updates: flags.updates
      ? await (await import("./updates")).findUpdates(session, inventory, subjects, gate.rules)
      : undefined,
  };
}

export async function startAudit(session: Session, request: AuditRequest): Promise<Audit> {
  const { target, options, gate, flags } = request;
  if (flags.updates && target !== null) throw usageError("--updates goes with --installed, in place of a target.");
  const found = await survey(session, target, gate, flags);
  const { place, listing, excluded } = found;
  const rows: CollectionRow[] = [];
  const outcomes: Outcome[] = [];

  async function* checkSkills(): AsyncGenerator<AuditedSkill> {
    for await (const entry of inListedOrder(session, listing, options)) {
      const row = collectionRow(entry);
      const evaluation = "result" in entry ? entry.result.evaluation : undefined;
      const outcome = evaluation && skillOutcome(evaluation, place, gate);
      rows.push(row);
      if (outcome) outcomes.push(outcome);
      yield { entry, row, outcome };
    }
  }

  const skills = checkSkills();

  async function conclude(): Promise<AuditResult> {
    while (!(await skills.next()).done);
    const read = await readPlugins(session.engine, listing, { onProgress: session.progress.onProgress });
    const plugins = read.map(({ plugin, subject }) => ({ plugin, outcome: outcomeOf(subject, place, gate) }));
    const all = [...outcomes, ...plugins.map(({ outcome }) => outcome)];
    const removed = await removedIn(found, gate, all);
    const result = resultOf(gate, { rows, outcomes: all, isInstalled: target === null, excluded, removed });
    const oversight = { ...result.oversight, ...(await installedParts(session, found, result, request)) };
    return { ...result, oversight, plugins, overlaps: findOverlaps(rows) };
  }

  let finished: Promise<AuditResult> | undefined;
  return { survey: found, skills, finish: () => (finished ??= conclude()) };
}
