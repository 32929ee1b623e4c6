import { LRUCache } from "lru-cache";
import type { Root } from "mdast";
import pLimit from "p-limit";
import { currentClient } from "@/lib/capacity/client";
import { createTurns } from "@/lib/capacity/turns";
import { VIEW_WORKER_FILE } from "@/lib/engine/assets";
import { createProcessPool, type ProcessPool } from "@/lib/engine/process-pool";
import { isSkillbentoError, type SkillbentoError } from "@/lib/model/errors";
import { MEGABYTE } from "@/lib/model/sizes";
import { sha256 } from "@/lib/store/ids";
import type { RateLimits } from "../rate-limits";
import type { ReportService } from "../reports";
import type { ReportDiff } from "./report-diff";

/** What pages show that is too costly to work out on the main thread. Each is worked out once for what it shows. */
export interface Views {
  markdown(text: string): Promise<Root>;
  diff(fromId: string, toId: string): Promise<ReportDiff>;
  /** A PNG of the card whose props these are. */
  previewImage(card: object): Promise<Uint8Array>;
  close(): Promise<void>;
}

type Outcome = { value: unknown } | { error: SkillbentoError };

/** With room for the worker to start. */
const SECONDS = { markdownTree: 6, reportDiff: 10, previewImage: 20 };
const CACHE = { maxSize: 32 * MEGABYTE, ttl: 10 * 60_000, ttlAutopurge: true };

function sizeOf(outcome: Outcome): number {
  return "value" in outcome && outcome.value instanceof Uint8Array
    ? outcome.value.length
    : JSON.stringify(outcome).length;
}

export function createViews(
  reports: Pick<ReportService, "get" | "files">,
  rateLimits: RateLimits,
  pool: ProcessPool = createProcessPool({ file: VIEW_WORKER_FILE, min: 0, max: 1 }),
): Views {
  const outcomes = new LRUCache<string, Outcome>({ ...CACHE, sizeCalculation: sizeOf });
  const turns = createTurns({ atOnce: 1, maxWaiting: 20 });
  const worker = pLimit(1);

  async function workOut(name: keyof typeof SECONDS, key: string, load: () => unknown): Promise<Outcome> {
    await rateLimits.spend("view", currentClient() ?? "unknown");
    const input = await load();
    const outcome = await worker(() => pool.run(name, input, SECONDS[name])).then(
      (value): Outcome => ({ value }),
      // What ran past its deadline once would do so again.
      (error: unknown) =>
        isSkillbentoError(error) && error.code === "too-complex" ? { error } : Promise.reject(error),
    );
    outcomes.set(key, outcome);
    return outcome;
  }

  async function view<Value>(name: keyof typeof SECONDS, subject: unknown, load = () => subject): Promise<Value> {
    const key = sha256(JSON.stringify([name, subject]));
    // Looked for again after the wait, since the request ahead may have been for the same view.
    const inTurn = async (): Promise<Outcome> => outcomes.get(key) ?? workOut(name, key, load);
    const outcome = outcomes.get(key) ?? (await turns(currentClient(), inTurn));
    if ("error" in outcome) throw outcome.error;
    return outcome.value as Value;
  }

  async function versionOf(id: string): Promise<unknown> {
    const [{ evaluation }, files] = await Promise.all([reports.get(id), reports.files(id)]);
    return { evaluation, files };
  }

  return {
    markdown: (text) => view("markdownTree", text),
    diff: (...ids) => view("reportDiff", ids, () => Promise.all(ids.map(versionOf))),
    previewImage: (card) => view("previewImage", card),
    close: () => pool.close(),
  };
}
