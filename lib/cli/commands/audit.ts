import { homedir } from "node:os";
import { collectionRow } from "@/lib/audit/collection-row";
import type { CollectionEntry } from "@/lib/engine/engine";
import type { CollectionRow } from "@/lib/model/collection";
import type { Options } from "@/lib/model/options";
import type { SkillListing } from "@/lib/model/package";
import { findInstalledSkills } from "@/lib/sources/installed";
import { createAuditWriter, type AuditedSkill } from "../audit-writers";
import type { ExitCode } from "../exit-codes";
import type { EvaluationFlags } from "../flags";
import { conclude } from "../gate/conclude";
import { outcomeOf, readGateRules, type Outcome } from "../gate/outcome";
import { write } from "../output";
import { NO_PLACE, placeOf } from "../places";
import { readOptions } from "../read-options";
import { withSession, type Session } from "../session";
import { settingsWith } from "../settings";
import { findSkills, oneTarget } from "../targets";
import { usageError } from "../user-files";

/** The same input gives the same output, whichever skill finishes first. */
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

export async function audit(words: string[], flags: EvaluationFlags & { installed?: boolean }): Promise<ExitCode> {
  if ((words.length === 0) !== Boolean(flags.installed)) {
    throw usageError("Give either a path or link to audit, such as `skillbento audit .`, or --installed.");
  }
  const target = flags.installed ? null : oneTarget(words);
  const settings = settingsWith(flags);
  const [options, rules] = [await readOptions(flags), await readGateRules(flags)];
  const place = target === null ? NO_PLACE : placeOf(target);
  const rows: CollectionRow[] = [];
  const outcomes: Outcome[] = [];

  function record(entry: CollectionEntry): AuditedSkill {
    const row = collectionRow(entry);
    rows.push(row);
    if ("error" in entry) return { row };
    const outcome = outcomeOf(entry.result.evaluation, place, rules);
    outcomes.push(outcome);
    return { row, evaluation: entry.result.evaluation, outcome };
  }

  const stored = await withSession(
    settings,
    { workers: settings.workers, wantsModel: flags.judge, omitsFiles: !flags.open && !flags.judge },
    async (session) => {
      const { engine, progress } = session;
      const listing = await (target === null
        ? findInstalledSkills({ home: homedir(), cwd: process.cwd() })
        : findSkills(engine, target, "all", { onProgress: progress.onProgress }));
      const writer = createAuditWriter(listing, options.mode, flags);
      const emit = async (text: string | undefined): Promise<void> => {
        if (!text) return;
        progress.erase();
        await write(text);
      };

      async function* written(): AsyncGenerator<CollectionEntry> {
        await emit(writer.start);
        for await (const entry of inListedOrder(session, listing, options)) {
          const skill = record(entry);
          await emit(writer.skill?.(skill));
          yield entry;
        }
        await emit(await writer.end(rows, outcomes));
      }

      const entries = written();
      if (flags.open)
        return (await import("../open")).storeCollection(settings, { origin: listing.origin, options, entries });
      while (!(await entries.next()).done);
      return null;
    },
  );

  const exitCode = await conclude(flags, rows, outcomes);
  if (stored !== null) await (await import("../open")).openPage(settings, stored, exitCode);
  return exitCode;
}
