import { Tinypool } from "tinypool";
import { busy } from "@/lib/capacity/busy";
import { messageOf, SkillbentoError } from "@/lib/model/errors";

export interface ProcessPool {
  /** Calls an export of the worker's file. The deadline runs from this call, so callers queue their own work. */
  run<Result>(name: string, input: unknown, seconds: number): Promise<Result>;
  close(): Promise<void>;
}

interface PoolOptions {
  file: string;
  /** Processes that are kept running. */
  min: number;
  max: number;
  /** Further flags for Node. */
  nodeFlags?: string[];
}

const HEAP_MEGABYTES = 1_024;
const IDLE_MILLISECONDS = 60_000;

function tooComplex(limit: string): SkillbentoError {
  const message = `Reading this skill took more than the limit of ${limit}. Remove very large or generated files and try again.`;
  return new SkillbentoError("too-complex", 422, message);
}

/** What a worker throws arrives as a plain object. */
function revived(thrown: unknown): Error {
  if (messageOf(thrown) === "Worker exited unexpectedly") return tooComplex(`${HEAP_MEGABYTES} MB of memory`);
  if (thrown instanceof Error) return thrown;
  const { name, code, status, message, details, stack } = thrown as SkillbentoError;
  if (name === "SkillbentoError") return new SkillbentoError(code, status, message, details);
  return Object.assign(new Error(message), { stack });
}

/** Processes and not threads, since a thread cannot be stopped while it is inside a native parser. */
export function createProcessPool({ file, min, max, nodeFlags = [] }: PoolOptions): ProcessPool {
  const pool = new Tinypool({
    filename: file,
    runtime: "child_process",
    serialization: "advanced",
    minThreads: min,
    maxThreads: max,
    idleTimeout: IDLE_MILLISECONDS,
    // Past the second after which the pool kills a process that has not ended.
    terminateTimeout: 30_000,
    execArgv: [`--max-old-space-size=${HEAP_MEGABYTES}`, ...nodeFlags],
    // A worker reads strangers' text, and needs none of the server's keys.
    env: { NODE_ENV: "production" },
  });
  // An idle process that dies is replaced. Unheard, the event would end this one too.
  pool.on("error", () => undefined);
  let isClosed = false;

  return {
    async run<Result>(name: string, input: unknown, seconds: number) {
      // The pool would start new processes for work that was still waiting.
      if (isClosed) throw busy("The server is stopping.");
      const signal = AbortSignal.timeout(seconds * 1_000);
      try {
        return (await pool.run(input, { name, signal })) as Result;
      } catch (error) {
        throw signal.aborted ? tooComplex(`${seconds} seconds`) : revived(error);
      }
    },
    close() {
      isClosed = true;
      return pool.destroy();
    },
  };
}
