import pLimit from "p-limit";
import { currentClient } from "@/lib/capacity/client";
import { createTurns } from "@/lib/capacity/turns";
import type { PackageFile, SkillContent } from "@/lib/model/package";
import { KILOBYTE } from "@/lib/model/sizes";
import type { Analyser } from "./analyser";
import { WORKER_FILE } from "./assets";
import { createProcessPool } from "./process-pool";

export interface PoolLimits {
  workers: number;
  workerFile?: string;
  /** Skills of one client that may wait. */
  maxWaiting?: number;
  analysisSeconds?: number;
  nodeFlags?: string[];
}

/** The 99th percentile of real skills is 400 kB. */
const LARGE_SKILL_BYTES = 400 * KILOBYTE;

const sizeOf = (files: PackageFile[]): number => files.reduce((size, file) => size + file.bytes.length, 0);

/** Sending a view of a larger buffer would copy all of the archive behind it. */
function sendable(files: PackageFile[]): PackageFile[] {
  const own = (bytes: Uint8Array): Uint8Array =>
    bytes.length < bytes.buffer.byteLength ? new Uint8Array(bytes) : bytes;
  return files.map((file) => ({ ...file, bytes: own(file.bytes) }));
}

/**
 * One client can keep `workers` processes busy, and one more is started for whoever comes meanwhile. Large skills
 * take turns among themselves, so that they never hold up usual ones.
 */
export function createWorkerPool(limits: PoolLimits): Analyser {
  const { workers, workerFile = WORKER_FILE, maxWaiting = 200, analysisSeconds = 60, nodeFlags } = limits;
  const pool = createProcessPool({ file: workerFile, min: workers, max: workers + 1, nodeFlags });
  const anyWorker = pLimit(workers + 1);
  const largeWorker = pLimit(Math.max(1, workers >> 1));
  const usualTurns = createTurns({ atOnce: workers, maxWaiting });
  const largeTurns = createTurns({ atOnce: largeWorker.concurrency, maxWaiting });

  function runInTurn<Result>(
    name: string,
    files: PackageFile[],
    inputWith: (files: PackageFile[]) => unknown,
  ): Promise<Result> {
    const client = currentClient();
    const run = (): Promise<Result> => pool.run(name, inputWith(sendable(files)), analysisSeconds);
    const inTurn = (): Promise<Result> => usualTurns(client, () => anyWorker(run));
    return sizeOf(files) > LARGE_SKILL_BYTES ? largeTurns(client, () => largeWorker(inTurn)) : inTurn();
  }

  function runOnSkill<Result>(name: string, task: { content: SkillContent }): Promise<Result> {
    const { folderName, mainFile, absent } = task.content;
    return runInTurn(name, task.content.files, (files) => ({
      ...task,
      content: { folderName, mainFile, absent, files },
    }));
  }

  return {
    analyse: (task) => runOnSkill("analyse", task),
    repairSkill: (task) => runOnSkill("repairSkill", task),
    analysePlugin: (plugin) => runInTurn("analysePlugin", plugin.files, (files) => ({ ...plugin, files })),
    close: () => pool.close(),
  };
}
