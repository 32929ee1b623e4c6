import { existsSync } from "node:fs";
import { DEFAULT_OPTIONS } from "@/lib/model/default-options";
import { driftDrafts } from "@/lib/policy/blocks/drift-blocks";
import { listBlock } from "@/lib/policy/blocks/oversight-blocks";
import { UNAPPROVED_RULE } from "@/lib/policy/drift";
import { footprintOf } from "@/lib/policy/footprint";
import { emptyLock, readLock, writeLock } from "@/lib/policy/lock";
import { LOCK_FILE } from "@/lib/policy/team-rules";
import { EXIT, type ExitCode } from "../exit-codes";
import { closingLines } from "../gate/conclude";
import { readGate, recordFinder, type GateFlags } from "../gate/gate";
import { failuresOf, reasonsOf } from "../gate/outcome";
import { print } from "../output";
import { startAudit, type AuditResult } from "../runs/audit";
import { removedFromLock } from "../runs/removed";
import { targetOf } from "../runs/survey";
import { withSession } from "../session";
import { settingsWith } from "../settings";
import { openScreen } from "../terminal";
import { amountWords, linesOfBlocks, stateLines } from "../writers/oversight";

function summaryLines(
  { rows, outcomes, oversight: { drift = [], rules } }: AuditResult,
  file: string,
  isVerbose: boolean,
): string[] {
  const screen = openScreen();
  const blocks = driftDrafts(drift, { id: "approved", when: "in this approval", fails: false }).map(listBlock);
  const stillFailing = outcomes
    .map((outcome) => ({
      ...outcome,
      unapproved: undefined,
      problems: outcome.problems.filter(({ rule }) => rule !== UNAPPROVED_RULE),
    }))
    .filter((outcome) => failuresOf(outcome).length > 0)
    .flatMap((outcome) => screen.wrap(`  ${screen.mark("bad")} `, `${outcome.name}: ${reasonsOf(outcome).join(" ")}`));
  const unread = rows.flatMap(({ name, error }) =>
    error ? screen.wrap(`  ${screen.mark("bad")} `, `${name}: ${error.message}`) : [],
  );
  const plugins = outcomes.filter(({ kind }) => kind === "plugin").length;
  const amounts = amountWords(outcomes.length - plugins, plugins);
  const text = `${amounts}. ${file} ${drift.length > 0 ? "is written" : "has not changed"}.`;
  return [
    ...linesOfBlocks(screen, blocks, isVerbose),
    ...stateLines(screen, { rules }, isVerbose),
    ...screen.section("Still failing", stillFailing, "an approval accepts no finding"),
    ...screen.section("Not approved", unread),
    ...closingLines(screen, { tone: unread.length > 0 ? "caution" : "good", label: "Approved", text }),
  ].slice(1);
}

/** Replaces what the lock holds for the target, and keeps what it holds for anything else. */
export async function approve(words: string[], flags: GateFlags): Promise<ExitCode> {
  const target = targetOf(words, flags, "approve");
  const settings = settingsWith(flags);
  const file = flags.lock ?? LOCK_FILE;
  const approved = existsSync(file) ? await readLock(file) : emptyLock();
  const { rules } = await readGate({ config: flags.config });
  const gate = { rules, lock: { file, approved }, findRecord: await recordFinder() };
  const options = { ...DEFAULT_OPTIONS, lookup: false };

  const result = await withSession(settings, { workers: settings.workers, omitsFiles: true }, async (session) => {
    const { survey, finish } = await startAudit(session, { target, options, gate, flags });
    const result = await finish();
    for (const { key, drift } of await removedFromLock(approved, survey, result.outcomes))
      approved[drift.kind].delete(key);
    for (const { kind, lockKey, subject } of result.outcomes) approved[kind].set(lockKey, footprintOf(subject));
    return result;
  });

  await writeLock(file, approved);
  await print(summaryLines(result, file, flags.verbose ?? false));
  if (!result.rows.some(({ error }) => error)) return EXIT.passed;
  return result.outcomes.length === 0 ? EXIT.couldNotRun : EXIT.failed;
}
