import { readFileSync } from "node:fs";

const SAMPLE_EVERY_MS = 50;

/** In kilobytes, with every descendant. Pages that are shared, such as Node's own code, count once for each. */
function residentSize(pid: number): number {
  try {
    const own = Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0);
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean);
    return children.reduce((sum, child) => sum + residentSize(Number(child)), own);
  } catch {
    // It has just ended.
    return 0;
  }
}

/** Samples a process and its workers together, on Linux. The result stops that, and gives the peak in megabytes. */
export function watchMemory(pid = 0): () => number {
  let peak = residentSize(pid);
  const timer = setInterval(() => (peak = Math.max(peak, residentSize(pid))), SAMPLE_EVERY_MS).unref();
  return () => {
    clearInterval(timer);
    return Math.round(peak / 1_024);
  };
}
