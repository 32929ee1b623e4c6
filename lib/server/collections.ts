import { setImmediate as nextTurn } from "node:timers/promises";
import pLimit from "p-limit";
import { collectionRow } from "@/lib/audit/collection-row";
import { findOverlapsInSteps } from "@/lib/audit/find-overlaps";
import { withPauses } from "@/lib/audit/steps";
import { busy } from "@/lib/capacity/busy";
import { currentClient } from "@/lib/capacity/client";
import { createTurns } from "@/lib/capacity/turns";
import type { CollectionEntry } from "@/lib/engine/engine";
import type { CollectionRow } from "@/lib/model/collection";
import type { Options } from "@/lib/model/options";
import type { Oversight } from "@/lib/model/oversight";
import type { Origin } from "@/lib/model/package";
import type { Plugin } from "@/lib/model/plugin";
import type { RunControl } from "@/lib/model/progress";
import { visibilityOf, type StoredCollection } from "@/lib/model/report";
import { pace } from "@/lib/sources/pace";
import { newId } from "@/lib/store/ids";
import type { NewReport } from "@/lib/store/reports";
import type { Context, Submission, WithToken } from "./context";
import { deleteStored } from "./delete-stored";
import { newReport } from "./reports";
import { entriesOfStaged, stageAudit, type StagedAudit } from "./staged-audit";
import { hashToken } from "./tokens";

export interface RecordedAudit {
  origin: Origin;
  options: Options;
  entries: AsyncIterable<CollectionEntry>;
  /** Asked once the entries have ended. */
  plugins?(): Promise<Plugin[]>;
  oversight?(): Promise<Oversight>;
}

export interface CollectionService {
  create(submission: Submission, control?: RunControl): Promise<WithToken<StoredCollection>>;
  /** The same for a job, which has its token already and is bounded by the job runner. */
  audit(submission: Submission, tokenHash: string, control: RunControl): Promise<StoredCollection>;
  /** Saves a submission's skills as the parts of a job that is about to be queued. */
  stage(key: string, submission: Submission, control: RunControl): Promise<StagedAudit>;
  auditStaged(key: string, staged: StagedAudit, tokenHash: string, control: RunControl): Promise<StoredCollection>;
  /** Stores an audit that the caller runs, as its entries come. */
  record(audit: RecordedAudit, tokenHash: string): Promise<StoredCollection>;
  get(id: string): Promise<StoredCollection>;
  delete(id: string, token: string | undefined): Promise<void>;
}

/** Each holds its source's files in memory while it runs. */
const AUDITS_AT_ONCE = 3;
const AUDITS_WAITING = 30;
const AUDITS_OF_ONE_CLIENT = { atOnce: 2, maxWaiting: 10 };

/** Reports share a transaction up to either bound. Only their rows are kept after that. */
const BATCH_REPORTS = 25;
const BATCH_CHARACTERS = 4_000_000;

export function createCollectionService(context: Context): CollectionService {
  const { store, engine, log } = context;
  const limit = pLimit(AUDITS_AT_ONCE);
  const turns = createTurns(AUDITS_OF_ONE_CLIENT);

  async function audit(
    { input, options }: Submission,
    tokenHash: string,
    control: RunControl,
  ): Promise<StoredCollection> {
    control.signal?.throwIfAborted();
    const requestedAt = new Date().toISOString();
    const listing = await engine.find(input, "all", control);
    const entries = thenSaving(engine.evaluateAll(listing, options, control), control);
    const plugins = (): Promise<Plugin[]> => engine.evaluatePlugins(listing, control);
    return record({ origin: listing.origin, options, entries, plugins }, tokenHash, requestedAt);
  }

  async function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    if (limit.pendingCount >= AUDITS_WAITING) throw busy("Too many collections are waiting to be audited.");
    return turns(currentClient(), () => limit(work));
  }

  async function record(
    { origin, options, entries, plugins, oversight }: RecordedAudit,
    tokenHash: string,
    requestedAt = new Date().toISOString(),
  ): Promise<StoredCollection> {
    const entry = { id: newId(), createdAt: new Date().toISOString() };
    await store.collections.insert({ ...entry, tokenHash });
    try {
      const skills = await storeReports(context, { id: entry.id, requestedAt }, entries);
      const overlaps = await withPauses(findOverlapsInSteps(skills), pace);
      const ofTeam = await oversight?.();
      const document = {
        // A team's reasons and approvals are its own, even where they are about a public repository.
        visibility: ofTeam?.rules || ofTeam?.drift ? "unlisted" : visibilityOf(origin),
        origin,
        options,
        skills,
        overlaps,
        plugins: (await plugins?.()) ?? [],
        oversight: ofTeam,
      };
      await store.collections.complete(entry.id, document);
      return { ...entry, ...document };
    } catch (error) {
      await store.removal
        .delete("collection", entry.id)
        .catch((err: unknown) => log.warn({ err }, "an unfinished collection is left for the next sweep"));
      throw error;
    }
  }

  return {
    async create(submission, control = {}) {
      const deleteToken = newId();
      return { ...(await inTurn(() => audit(submission, hashToken(deleteToken), control))), deleteToken };
    },
    audit,
    stage: (key, submission, control) => inTurn(() => stageAudit(context, key, submission, control)),
    auditStaged(key, staged, tokenHash, control) {
      const entries = thenSaving(entriesOfStaged(context, key, staged, control), control);
      const { origin, options, plugins = [], requestedAt } = staged;
      return record({ origin, options, entries, plugins: async () => plugins }, tokenHash, requestedAt);
    },
    record,
    get: (id) => store.collections.get(id),
    delete: (id, token) => deleteStored(context, "collection", id, token),
  };
}

async function* thenSaving(
  entries: AsyncIterable<CollectionEntry>,
  { signal, onProgress }: RunControl,
): AsyncGenerator<CollectionEntry> {
  yield* entries;
  signal?.throwIfAborted();
  onProgress?.({ step: "store", message: "Looking for overlaps and saving the collection" });
}

async function storeReports(
  context: Context,
  collection: { id: string; requestedAt: string },
  entries: AsyncIterable<CollectionEntry>,
): Promise<CollectionRow[]> {
  const rows: CollectionRow[] = [];
  let batch: NewReport[] = [];
  let characters = 0;
  for await (const entry of entries) {
    if ("error" in entry) {
      rows[entry.index] = collectionRow(entry);
      continue;
    }
    const report = newReport(context, entry.result, { collectionId: collection.id }, collection.requestedAt);
    rows[entry.index] = collectionRow(entry, report.id);
    batch.push(report);
    characters += report.files.reduce((sum, { text }) => sum + text.length, 0);
    if (batch.length < BATCH_REPORTS && characters < BATCH_CHARACTERS) continue;
    await context.store.reports.insert(batch);
    batch = [];
    characters = 0;
    // With every analysis cached and a synchronous database, nothing else here would let other requests in.
    await nextTurn();
  }
  await context.store.reports.insert(batch);
  return rows;
}
