import pLimit, { type LimitFunction } from "p-limit";
import { Piscina } from "piscina";
import type { AnalysedSkill } from "@/lib/model/analysis";
import { SkillbentoError } from "@/lib/model/errors";
import type { SkillContent } from "@/lib/model/package";
import type { Analyser } from "./analyser";
import { WORKER_FILE } from "./assets";
import { tuneV8 } from "./tune-v8";

export interface PoolLimits {
  threads: number;
  workerFile?: string;
  /** Tasks that may wait in each lane. */
  maxWaiting?: number;
  analysisSeconds?: number;
}

/** The 99th percentile of real skills is 400 kB. */
const LARGE_SKILL_BYTES = 512 * 1024;
const PREVIEW_SECONDS = 4;
const WORKER_HEAP_MEGABYTES = 1_024;
const IDLE_MILLISECONDS = 60_000;

const sizeOf = ({ files }: SkillContent): number => files.reduce((size, file) => size + file.bytes.length, 0);

/** One buffer that can be handed over whole: cloning a view would copy all of the archive behind it. */
function packed(content: SkillContent): { content: SkillContent; buffer: ArrayBuffer } {
  const whole = new Uint8Array(sizeOf(content));
  let offset = 0;
  const files = content.files.map((file) => {
    whole.set(file.bytes, offset);
    offset += file.bytes.length;
    return { ...file, bytes: whole.subarray(offset - file.bytes.length, offset) };
  });
  const { folderName, mainFile, absent } = content;
  return { content: { folderName, mainFile, absent, files }, buffer: whole.buffer };
}

const ranOutOfMemory = (error: unknown): boolean =>
  error instanceof Error && "code" in error && error.code === "ERR_WORKER_OUT_OF_MEMORY";

/** Large skills get at most half of the threads and previews one of their own, so that neither holds up usual skills. */
export function createWorkerPool(limits: PoolLimits): Analyser {
  const { threads, workerFile = WORKER_FILE, maxWaiting = 200, analysisSeconds = 60 } = limits;
  tuneV8();
  const lanes = { analysis: pLimit(threads), large: pLimit(Math.max(1, threads >> 1)), preview: pLimit(1) };
  const pool = new Piscina({
    filename: workerFile,
    minThreads: threads,
    maxThreads: threads + lanes.preview.concurrency,
    idleTimeout: IDLE_MILLISECONDS,
    // A worker that waits on atomics never turns its event loop, so the native Markdown parser's memory is never freed.
    atomics: "disabled",
    resourceLimits: { maxOldGenerationSizeMb: WORKER_HEAP_MEGABYTES },
  });

  function enqueue<Result>(lane: LimitFunction, work: () => Promise<Result>): Promise<Result> {
    if (lane.pendingCount < maxWaiting) return lane(work);
    const message = "The server is busy with other skills. Try again in a few seconds.";
    return Promise.reject(new SkillbentoError("overloaded", 503, message, { retryAfterSeconds: 5 }));
  }

  /** Called from within a lane, so that time spent waiting is not held against the skill. */
  async function run<Result>(
    name: string,
    input: unknown,
    seconds: number,
    transferList?: ArrayBuffer[],
  ): Promise<Result> {
    const signal = AbortSignal.timeout(seconds * 1_000);
    try {
      return (await pool.run(input, { name, signal, transferList })) as Result;
    } catch (error) {
      if (!signal.aborted && !ranOutOfMemory(error)) throw error;
      const limit = signal.aborted ? `${seconds} seconds` : `${WORKER_HEAP_MEGABYTES} MB of memory`;
      const message = `Reading this skill took more than the limit of ${limit}. Remove very large or generated files and try again.`;
      throw new SkillbentoError("too-complex", 422, message);
    }
  }

  return {
    analyse(task) {
      const analyse = (): Promise<AnalysedSkill> =>
        enqueue(lanes.analysis, () => {
          const { content, buffer } = packed(task.content);
          return run("analyse", { ...task, content }, analysisSeconds, [buffer]);
        });
      return sizeOf(task.content) > LARGE_SKILL_BYTES ? enqueue(lanes.large, analyse) : analyse();
    },
    preview: (markdown) => enqueue(lanes.preview, () => run("preview", markdown, PREVIEW_SECONDS)),
    close: () => pool.destroy(),
  };
}
