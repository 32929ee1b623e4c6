import { setFlagsFromString } from "node:v8";
import pLimit, { type LimitFunction } from "p-limit";
import { Piscina } from "piscina";
import { SkillbentoError } from "@/lib/model/errors";
import type { SkillContent } from "@/lib/model/package";
import type { Analyser } from "./analyser";
import { WORKER_FILE } from "./assets";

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

/** One buffer that can be handed over whole: cloning a view would copy all of the archive behind it. */
function packed(content: SkillContent): { content: SkillContent; buffer: ArrayBuffer } {
  const whole = new Uint8Array(content.files.reduce((size, file) => size + file.bytes.length, 0));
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

/** Usual skills, large skills and previews each have their own lane, so that slow work never holds up quick work. */
export function createWorkerPool(limits: PoolLimits): Analyser {
  const { threads, workerFile = WORKER_FILE, maxWaiting = 200, analysisSeconds = 60 } = limits;
  // With memory to spare, V8 lets a heap grow to several times what is live, which a long audit would reach.
  setFlagsFromString("--heap-growing-percent=40");
  const lanes = { usual: pLimit(threads), large: pLimit(Math.ceil(threads / 2)), preview: pLimit(1) };
  const pool = new Piscina({
    filename: workerFile,
    minThreads: threads,
    maxThreads: threads + lanes.large.concurrency + lanes.preview.concurrency,
    idleTimeout: IDLE_MILLISECONDS,
    // A worker that waits on atomics never turns its event loop, so the native Markdown parser's memory is never freed.
    atomics: "disabled",
    resourceLimits: { maxOldGenerationSizeMb: WORKER_HEAP_MEGABYTES },
  });

  function enqueue<Result>(
    lane: LimitFunction,
    seconds: number,
    run: (deadline: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    if (lane.pendingCount >= maxWaiting) {
      const message = "The server is busy with other skills. Try again in a few seconds.";
      return Promise.reject(new SkillbentoError("overloaded", 503, message, { retryAfterSeconds: 5 }));
    }
    return lane(async () => {
      // The clock starts here, so that time spent waiting is not held against the skill.
      const deadline = AbortSignal.timeout(seconds * 1_000);
      try {
        return await run(deadline);
      } catch (error) {
        if (!deadline.aborted && !ranOutOfMemory(error)) throw error;
        const limit = deadline.aborted ? `${seconds} seconds` : `${WORKER_HEAP_MEGABYTES} MB of memory`;
        const message = `Reading this skill took more than the limit of ${limit}. Remove very large or generated files and try again.`;
        throw new SkillbentoError("too-complex", 422, message);
      }
    });
  }

  return {
    analyse(task) {
      const size = task.content.files.reduce((sum, file) => sum + file.bytes.length, 0);
      return enqueue(size > LARGE_SKILL_BYTES ? lanes.large : lanes.usual, analysisSeconds, (deadline) => {
        const { content, buffer } = packed(task.content);
        return pool.run({ ...task, content }, { name: "analyse", signal: deadline, transferList: [buffer] });
      });
    },
    preview: (markdown) =>
      enqueue(lanes.preview, PREVIEW_SECONDS, (deadline) => pool.run(markdown, { name: "preview", signal: deadline })),
    close: () => pool.destroy(),
  };
}
