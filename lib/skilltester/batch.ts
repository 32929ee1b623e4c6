import { setTimeout as sleep } from "node:timers/promises";
import { isSkillbentoError } from "@/lib/model/errors";
import { untilAborted, withDeadline } from "@/lib/net/deadline";
import type { Api } from "./api";
import { indexByName, nameKey, type Candidate } from "./match-name";
import { MAX_PAGES, readTested, searchByName, testedPage, type Candidates } from "./search";

/** Up to this many skills, asking for each name costs less than reading the catalogue. */
const FEW_SKILLS = 3;
const REQUEST_GAP_MS = 50;
const FAILURES_BEFORE_GIVING_UP = 3;

export interface Batch {
  api: Api;
  search(name: string, signal: AbortSignal): Promise<Candidates>;
}

/** Spaces requests out, and makes no more once SkillTester hangs, says "too many" or keeps failing. */
function restrained(api: Api): Api {
  let nextStart = 0;
  let failures = 0;

  async function inTurn<Reply>(signal: AbortSignal, request: () => Promise<Reply>): Promise<Reply> {
    while (failures < FAILURES_BEFORE_GIVING_UP && performance.now() < nextStart) {
      await sleep(nextStart - performance.now(), undefined, { signal });
    }
    signal.throwIfAborted();
    if (failures >= FAILURES_BEFORE_GIVING_UP) throw new Error("SkillTester is not asked again in this collection.");
    nextStart = performance.now() + REQUEST_GAP_MS;
    try {
      const reply = await request();
      if (failures < FAILURES_BEFORE_GIVING_UP) failures = 0;
      return reply;
    } catch (error) {
      const isRefusal = isSkillbentoError(error) && error.details.upstreamStatus === 429;
      const isMissing = isSkillbentoError(error) && error.status === 404;
      if (!isMissing) failures += isRefusal || signal.aborted ? FAILURES_BEFORE_GIVING_UP : 1;
      throw error;
    }
  }

  return {
    list: (query, signal) => inTurn(signal, () => api.list(query, signal)),
    detail: (source, name, signal) => inTurn(signal, () => api.detail(source, name, signal)),
  };
}

interface Index {
  byName: Map<string, Candidate[]>;
  isComplete: boolean;
}

/** Null when the catalogue has more pages than it would take requests to ask for each name. */
async function readCatalogue(api: Api, size: number, pageDeadlineMs: number): Promise<Index | null> {
  const readPage: Parameters<typeof readTested>[0] = (query) =>
    withDeadline(pageDeadlineMs, undefined, (signal) => api.list(query, signal));
  const first = await readPage(testedPage(undefined, 1)).catch(() => null);
  if (first === null) return { byName: new Map(), isComplete: false };
  if ((first.total_pages ?? 1) > Math.min(size, MAX_PAGES)) return null;
  const { rows, isComplete } = await readTested(async (query) => (query.page === undefined ? first : readPage(query)));
  return { byName: indexByName(rows), isComplete };
}

/**
 * Lookups for one collection. Few skills have been tested, so the list of those that have is read once, and only a
 * match costs a request. What a batch learns of an outage ends with it.
 */
export function createBatch(sharedApi: Api, size: number, pageDeadlineMs: number): Batch {
  const api = restrained(sharedApi);
  let catalogue: Promise<Index | null> | undefined;
  return {
    api,
    async search(name, signal) {
      catalogue ??= size > FEW_SKILLS ? readCatalogue(api, size, pageDeadlineMs) : Promise.resolve(null);
      const index = await untilAborted(catalogue, signal);
      if (index === null) return searchByName(api, name, signal);
      return { candidates: index.byName.get(nameKey(name)) ?? [], isComplete: index.isComplete };
    },
  };
}
