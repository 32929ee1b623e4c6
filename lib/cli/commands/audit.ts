import type { CollectionEntry } from "@/lib/engine/engine";
import type { ExitCode } from "../exit-codes";
import type { AuditFlags } from "../flags";
import { conclude } from "../gate/conclude";
import { readGate } from "../gate/gate";
import { write } from "../output";
import { readOptions } from "../read-options";
import { startAudit } from "../runs/audit";
import { targetOf } from "../runs/survey";
import { withSession } from "../session";
import { settingsWith } from "../settings";
import { createAuditWriter } from "../writers/audit";

export async function audit(words: string[], flags: AuditFlags): Promise<ExitCode> {
  const target = targetOf(words, flags, "audit");
  const settings = settingsWith(flags);
  const [options, gate] = [await readOptions(flags), await readGate(flags)];
  const sessionOptions = {
    workers: settings.workers,
    wantsModel: flags.judge,
    omitsFiles: !flags.open && !flags.judge,
  };

  const { result, stored } = await withSession(settings, sessionOptions, async (session) => {
    const { survey, skills, finish } = await startAudit(session, { target, options, gate, flags });
    const writer = createAuditWriter(survey.listing, options.mode, flags);
    const emit = async (text: string | undefined): Promise<void> => {
      if (!text) return;
      session.progress.erase();
      await write(text);
    };

    async function* written(): AsyncGenerator<CollectionEntry> {
      await emit(writer.start);
      for await (const skill of skills) {
        await emit(writer.skill?.(skill));
        yield skill.entry;
      }
    }

    const entries = written();
    const collection = {
      origin: survey.listing.origin,
      options,
      entries,
      plugins: async () => (await finish()).plugins.map(({ plugin }) => plugin),
      oversight: async () => (await finish()).oversight,
    };
    const stored = flags.open ? await (await import("../open")).storeCollection(settings, collection) : null;
    while (!(await entries.next()).done);
    const result = await finish();
    await emit(await writer.end(result));
    return { result, stored };
  });

  await conclude(flags, result);
  if (stored !== null) await (await import("../open")).openPage(settings, stored, result.exitCode);
  return result.exitCode;
}
